import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// A line of a changes file in the spool.
struct SpooledChange: BitwiseCopyable {
    /// The JSON of the line, or else of the one that it is like.
    let record: BlobReference
    /// That of `record`.
    let line: Int
    /// Nil for a line that is kept whole.
    var numbers: Numbers?

    struct Numbers: BitwiseCopyable {
        let start: Double
        let tag: Int
        let end: Double
        let value: Double
        let created: Double?

        var key: SampleRow.Key { SampleRow.Key(start: start, tag: tag) }
    }
}

/// Checks the lines of another store's changes, and holds them until all have been read. So a
/// damaged file never locks the store.
///
/// One thread fills it, and then hands it to the store.
package final class ChangesSpool: @unchecked Sendable {
    private static let bufferLength = 8192

    let file: String
    private let folder: String
    private var records: BlobFile
    private var written: PackedFile<SpooledChange>?
    private var buffer: [SpooledChange] = []
    /// Whether the latest line was the one that ends a file.
    private(set) var isComplete = false

    /// - Parameter file: What messages call it.
    package init(of file: String, in folder: String) {
        self.file = file
        self.folder = folder
        records = BlobFile(in: folder)
    }

    /// - Returns: For the record of a plain, live sample: its kind, and what adds the lines that
    ///   are like it. That returns false for one that is not valid.
    package func add(_ json: JSON, line: Int) throws -> (
        kind: SampleType.Kind, add: (SampleNumbers) throws -> Bool
    )? {
        let record = try check(json, line: line)
        var text: [UInt8] = []
        json.write(to: &text)
        let change = SpooledChange(record: try records.append(text), line: line)
        try append(change)
        isComplete = json["complete"].bool == true
        guard let record, record.isPlain, !isComplete else { return nil }
        return (record.sample.type.kind, try adder(ofChangesLike: change, record))
    }

    func forEachChange(_ body: (SpooledChange) throws -> Void) throws {
        for first in stride(from: 0, to: written?.count ?? 0, by: Self.bufferLength) {
            try written?.elements(at: first..<first + Self.bufferLength).forEach(body)
        }
        try buffer.forEach(body)
    }

    func json(of change: SpooledChange) throws -> JSON {
        // The file's own limit was applied when the line was read.
        try JSON(parsing: records.blob(change.record), longestString: .max)
    }

    func refusal(_ cause: HealthError, line: Int) -> HealthError {
        HealthError(.unreadableFile, "\(file), line \(line): \(cause). Nothing was changed.")
    }

    /// - Returns: Nil for a line that is about no sample.
    private func check(_ json: JSON, line: Int) throws -> SampleRecord? {
        let version = json["version"].integer ?? 0
        guard json["format"].isNull || ChangesFile.readableVersions.contains(version) else {
            throw HealthError(
                .unreadableFile,
                "\(file) was written by a newer Genki. Upgrade this one; nothing was changed.")
        }
        do {
            if !json["fact"].isNull { _ = try DatedValue(changeRecord: json) }
            return json["type"].isNull ? nil : try SampleRecord(parsing: json)
        } catch let error as HealthError where error.code == .invalid {
            throw refusal(error, line: line)
        }
    }

    private func adder(ofChangesLike model: SpooledChange, _ record: SampleRecord) throws -> (
        SampleNumbers
    ) throws -> Bool {
        let series = record.series
        let validation = try SampleValidation(
            type: series.type, unit: series.unit, isSummary: series.isSummary, stage: .stored)
        let typeHash = SampleKey.hash(ofIdentifier: record.json["type"].string ?? "")
        let categoryValue = record.sample.category.map { Double($0.rawValue) }
        return { [self] line in
            let start = Date(seconds: line.start)
            let value = categoryValue ?? line.value
            guard let id = line.id,
                (try? validation.check(start: line.start, end: line.end, value: value)) != nil,
                let key = SampleRow.Key(uuid: id, typeHash: typeHash, start: start)
            else { return false }
            var change = model
            change.numbers = SpooledChange.Numbers(
                start: key.start, tag: key.tag, end: line.end, value: value, created: line.created)
            try append(change)
            isComplete = false
            return true
        }
    }

    private func append(_ change: SpooledChange) throws {
        buffer.append(change)
        guard buffer.count == Self.bufferLength else { return }
        written = try written ?? PackedFile(in: folder)
        try written?.append(buffer)
        buffer.removeAll(keepingCapacity: true)
    }
}

extension SampleRecord {
    /// Whether its row is all that a store has to write for it.
    fileprivate var isPlain: Bool {
        state == .live && sample.type.isQuantityOrCategory && sample.detailJSON == nil
            && sample.metadata.syncEntries.isEmpty && series.delivery.sender == nil
            && json["format"].isNull && json["fact"].isNull
    }
}
