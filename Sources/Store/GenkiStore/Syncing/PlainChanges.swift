import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Applies the changes that need no judging, which are nearly all: a plain sample that starts where
/// the store has no row, or that the store has just as it is.
final class PlainChanges {
    enum Outcome {
        case added, existing
        /// The record must be judged like any other.
        case undecided(SampleRecord)
    }

    /// A record that others are like.
    private final class Model {
        let reference: BlobReference
        let record: SampleRecord
        let type: StoredType
        let writer: RowWriter
        /// Nil until a row is known to have them. Those of a record that loses are never stored.
        var ids: (series: Int, metadata: Int)?

        init(_ record: SampleRecord, at reference: BlobReference, in transaction: Transaction)
            throws
        {
            self.reference = reference
            self.record = record
            type = try transaction.lookups.registerType(of: record.series)
            writer = try transaction.writer(for: type)
        }
    }

    private static let modelLimit = 32

    private let transaction: Transaction
    private let spool: ChangesSpool
    private var models: [Model] = []
    private var storedRows: RowsAhead

    init(_ transaction: Transaction, spool: ChangesSpool) {
        self.transaction = transaction
        self.spool = spool
        storedRows = RowsAhead(transaction)
    }

    /// Call it after any other write.
    func forgetStoredRows() { storedRows = RowsAhead(transaction) }

    func apply(_ numbers: SpooledChange.Numbers, like change: SpooledChange) throws -> Outcome {
        let model = try model(of: change)
        var row = SampleRow(
            start: numbers.start, tag: numbers.tag, duration: numbers.end - numbers.start,
            value: numbers.value, creationDelay: (numbers.created ?? .nan) - numbers.end,
            seriesID: SampleRow.noID, generation: model.record.generation)

        switch try storedRows.find(row.key, of: model.type) {
        case .nothingAtItsStart:
            (row.seriesID, row.metadataID) = try storedIDs(of: model)
            try model.writer.put(row)
            return .added
        case .row(let stored) where try isSame(stored, as: row, like: model):
            return .existing
        case .row, .others:
            return .undecided(try record(of: numbers, like: model))
        }
    }

    private func model(of change: SpooledChange) throws -> Model {
        if let model = models.last(where: { $0.reference == change.record }) { return model }
        let record = try SampleRecord(parsing: spool.json(of: change))
        let model = try Model(record, at: change.record, in: transaction)
        models.append(model, keepingLast: Self.modelLimit)
        return model
    }

    private func storedIDs(of model: Model) throws -> (series: Int, metadata: Int) {
        if let ids = model.ids { return ids }
        let series = try transaction.lookups.register(model.record.series, of: model.type)
        let ids = (series.id, try transaction.metadataID(for: model.record.sample.metadata))
        model.ids = ids
        return ids
    }

    private func isSame(_ stored: SampleRow, as row: SampleRow, like model: Model) throws -> Bool {
        guard stored.isLive, !stored.hasDetail, stored.generation == row.generation,
            stored.end == row.end, stored.value == row.value, stored.created == row.created
        else { return false }
        if model.ids == nil,
            try transaction.series(of: stored, in: model.type) == model.record.series,
            try transaction.metadata(of: stored) == model.record.sample.metadata
        {
            model.ids = (stored.seriesID, stored.metadataID)
        }
        return model.ids?.series == stored.seriesID && model.ids?.metadata == stored.metadataID
    }

    /// The record as its line had it.
    private func record(of numbers: SpooledChange.Numbers, like model: Model) throws -> SampleRecord
    {
        var json = model.record.json
        let start = Date(seconds: numbers.start)
        let typeHash = SampleKey.hash(ofIdentifier: json["type"].string ?? "")
        json["uuid"] =
            SampleKey(typeHash: typeHash, start: start, tag: Int64(numbers.tag)).uuid.text.json
        json["start"] = start.json
        json["end"] = Date(seconds: numbers.end).json
        if model.type.kind == .quantity { json["value"] = numbers.value.json }
        if let created = numbers.created { json["created"] = Date(seconds: created).json }
        return try SampleRecord(parsing: json)
    }
}

/// Finds the stored rows at a key's start. Keys mostly come in order, so it reads ahead, and the
/// further the longer they have done so. It does not see rows that are added behind its place.
private struct RowsAhead {
    enum Finding {
        case nothingAtItsStart
        case row(SampleRow)
        case others
    }

    private static let smallestPage = 4
    private static let largestPage = 4096

    private let snapshot: Snapshot
    private var typeID: Int?
    private var lastKey = SampleRow.Key.beforeAll
    private var page: [SampleRow] = []
    /// The first row that does not start before `lastKey`.
    private var index = 0
    /// The page has all rows that start before this.
    private var limit = -Double.infinity

    init(_ snapshot: Snapshot) { self.snapshot = snapshot }

    mutating func find(_ key: SampleRow.Key, of type: StoredType) throws -> Finding {
        let goesOn = typeID == type.id && lastKey < key
        if !goesOn || key.start >= limit {
            let doubled = min(2 * page.count, Self.largestPage)
            let size = goesOn ? max(doubled, Self.smallestPage) : Self.smallestPage
            page = try snapshot.rows(of: type, after: .before(key.start), limit: size)
            index = 0
            limit = page.count < size ? .infinity : page[size - 1].start
        }
        typeID = type.id
        lastKey = key

        while index < page.count, page[index].start < key.start { index += 1 }
        var place = index
        while place < page.count, page[place].start == key.start {
            if page[place].tag == key.tag { return .row(page[place]) }
            place += 1
        }
        return place == index ? .nothingAtItsStart : .others
    }
}
