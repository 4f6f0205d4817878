import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Makes samples of a page's entries.
///
/// Times lose their fractions of a second, as they do in an export, so that the two match.
final class SyncedSamples {
    private let entries: EntryWriter
    /// A file may have two equal samples, so the store would take an ID that comes twice for two.
    private var uuids: Set<UUID> = []
    private var otherIDs: Set<String> = []

    init(entries: EntryWriter) { self.entries = entries }

    func add(sample json: JSON) throws {
        var sample = try sample(from: json)
        let id = try json["id"].healthKitID()
        let isNew = UUID(uuidString: id).map { uuids.insert($0).inserted }
        guard isNew ?? otherIDs.insert(id).inserted else { return }
        sample.detail.externalID = id
        try entries.add(sample, origin: .phone)
    }

    /// Many samples that differ only in their IDs and numbers.
    func add(series json: JSON, line: Int) throws {
        // A page is one line, so only the type tells the person where to look.
        let type = json["type"].string?.excerpt ?? "series"
        var rows: [SyncedRow] = []
        try entries.attempt(type, line: line) { rows = try json["samples"].syncedRows() }
        uuids.reserveCapacity(uuids.count + rows.count)
        var shared: (series: ValidSeries, metadata: BlobReference)?
        for row in rows where uuids.insert(row.id).inserted {
            try entries.attempt(type, line: line) {
                let start = try moment(.number(row.start), "start")
                let end = try moment(.number(row.end), "end")
                let common =
                    try shared ?? commonParts(of: json, start: start, end: end, value: row.value)
                shared = common
                var sample = PackedSample(
                    start: start.seconds, end: end.seconds, value: row.value, created: nil)
                sample.metadata = common.metadata
                sample.detail = try entries.job.sink.keep(syncedID: row.id)
                try entries.job.packedSamples.append(sample, to: common.series)
            }
        }
    }

    func add(total json: JSON) throws {
        let ofHealth: JSON = ["source": HealthTotal.source]
        var total = try sample(from: ofHealth.appending(json))
        guard total.type.aggregation == .cumulative, total.end > total.start else {
            throw BadEntry("it is not a total over some time")
        }
        total.detail.isSummary = true
        total.detail.delivery.isHealthTotal = true
        total.detail.delivery.sender = entries.job.options.sender
        try entries.add(total, origin: .phone)
    }

    private func commonParts(of series: JSON, start: Date, end: Date, value: Double) throws -> (
        ValidSeries, BlobReference
    ) {
        let numbers: JSON = ["start": start, "end": end, "value": value]
        let first = try sample(from: numbers.appending(series))
        guard first.type.isQuantityOrCategory else {
            throw BadEntry("it is a \(first.type.kind) type")
        }
        return (
            try ValidSeries(Series(of: first, origin: .phone)),
            try entries.job.sink.keep(first.metadata)
        )
    }

    /// Only what HealthKit knows of a sample is taken, so a page cannot claim how it is counted.
    private func sample(from json: JSON) throws -> Sample {
        let keys = [
            "type", "value", "unit", "source", "sourceVersion", "device", "metadata", "members",
            "record", "attachment",
        ]
        var plain = JSON.object(json.members.filter { keys.contains($0.key) })
        let start = try moment(json["start"], "start")
        plain["start"] = start.json
        plain["end"] = json["end"].isNull ? start.json : try moment(json["end"], "end").json
        plain["workout"] = json["workout"].isNull ? json : json["workout"]
        var sample = try Sample(
            loose: plain, source: entries.job.options.sender ?? HealthTotal.source,
            calendar: entries.calendar)
        guard var workout = sample.workout else { return sample }
        let points = json["route"].isNull ? [] : try json["route"].list(named: "route")
        sample.route = try points.map(routePoint).inOrderOfTime()
        workout.routePointCount = sample.route.count
        sample.content = .workout(workout)
        return sample
    }

    /// Time, latitude, longitude, and perhaps altitude.
    private func routePoint(_ json: JSON) throws -> RoutePoint {
        let numbers = json.elements.compactMap(\.number)
        guard numbers.count >= 3 else { throw BadEntry("a point of its route is not on Earth") }
        return RoutePoint(
            date: Date(timeIntervalSince1970: numbers[0]), latitude: numbers[1],
            longitude: numbers[2],
            altitude: numbers.dropFirst(3).first)
    }

    /// ISO 8601, or seconds since 1970.
    private func moment(_ json: JSON, _ name: String) throws -> Date {
        guard let seconds = json.number else { return try entries.moment(json, name).wholeSecond }
        let date = Date(timeIntervalSince1970: seconds)
        guard Date.calendarRange.contains(date) else {
            throw BadEntry(json, named: name, isNot: "a date")
        }
        return date.wholeSecond
    }
}

extension JSON {
    private static let longestID = 64

    func healthKitID() throws -> String {
        guard let id = string, (1...Self.longestID).contains(id.utf8.count) else {
            throw BadEntry(self, named: "id", isNot: "a UUID")
        }
        return id.lowercased()
    }

    fileprivate func syncedRows() throws -> [SyncedRow] {
        guard let rows = string.flatMap(SyncedRow.rows) else {
            throw BadEntry(self, named: "samples", isNot: "rows of 40 bytes in Base64")
        }
        return rows
    }

    fileprivate func list(named name: String) throws -> [JSON] {
        guard case .array(let elements) = self else {
            throw BadEntry(self, named: name, isNot: "a list")
        }
        return elements
    }
}
