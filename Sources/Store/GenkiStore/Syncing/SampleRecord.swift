import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// The line of a changes file for one sample: the sample's own JSON, and the row's bookkeeping.
///
/// The record of a sample that is gone is *blank*. It has the type, the time and the unit, and
/// any identifiers. It has no value, source, device, other metadata, detail or route.
struct SampleRecord {
    /// No real row gets here, and the limit leaves room to count on.
    private static let generationLimit = 1 << 40

    let json: JSON
    /// For a blank record, a stand-in whose value means nothing.
    let sample: Sample
    let key: SampleRow.Key
    let state: SampleRow.State
    let generation: Int
    let series: Series

    var isBlank: Bool { series.delivery.isBlank }

    init(parsing json: JSON) throws {
        self.json = json
        let isBlank = json["blank"].bool == true
        sample = try isBlank ? Sample(standingInFor: json) : Sample(json: json)
        guard let uuid = UUID(uuidString: json["uuid"].string ?? ""),
            let key = SampleRow.Key(uuid: uuid, of: sample, identifier: json["type"].string),
            let state = ChangesFile.State(rawValue: json["state"].string ?? ""),
            !isBlank || state.isGone,
            let originNumber = json["origin"].integer,
            let origin = Series.Origin(rawValue: originNumber),
            let generation = json["generation"].integer,
            (0..<Self.generationLimit).contains(generation)
        else {
            throw HealthError(.invalid, "it has no valid uuid, state, generation or origin")
        }
        var series = Series(of: sample, origin: origin)
        series.client = json["client"].string
        self.key = key
        self.state = state.rowState
        self.generation = generation
        self.series = series
    }

    var encodedRoute: [UInt8]? {
        guard let text = json["route"].string, let data = Data(base64Encoded: text) else {
            return nil
        }
        return Array(data)
    }

    /// Whether this version wins over a stored row.
    ///
    /// A final state wins, then the higher generation. The rest only breaks ties alike everywhere.
    func supersedes(_ row: SampleRow, of type: StoredType, in snapshot: Snapshot) throws -> Bool {
        if state.isFinal != row.state.isFinal { return state.isFinal }
        if generation != row.generation { return generation > row.generation }
        let ownState = ChangesFile.State(state)
        let storedState = ChangesFile.State(row.state)
        if ownState != storedState { return ownState.rawValue > storedState.rawValue }
        return try !ownState.isGone && json.text > snapshot.changeRecord(of: row, in: type).text
    }
}

extension ChangesFile.State {
    /// A duplicate is still a record of something that was done.
    fileprivate var isGone: Bool { self != .live && self != .duplicate }
}

extension Snapshot {
    /// What `SampleRecord` parses.
    func changeRecord(of row: SampleRow, in type: StoredType) throws -> JSON {
        let state = try sharedState(of: row, in: type)
        let bookkeeping: JSON = [
            "state": state.rawValue,
            "generation": row.generation,
            "origin": try series(of: row, in: type).origin.rawValue,
        ]
        let content =
            try state.isGone ? blankContent(of: row, in: type) : content(of: row, in: type)
        return content.appending(bookkeeping)
    }

    /// The duplicate of a workout that was deleted went with it.
    private func sharedState(of row: SampleRow, in type: StoredType) throws -> ChangesFile.State {
        let isHiddenWorkout = row.state == .duplicate && type.sampleType == .workout
        if isHiddenWorkout, try !repeatsLiveWorkout(row, of: type) { return .superseded }
        return ChangesFile.State(row.state)
    }

    private func content(of row: SampleRow, in type: StoredType) throws -> JSON {
        let route = type.sampleType.kind == .workout ? try encodedRoute(of: row) : nil
        let more = JSON.compacted([
            "client": try series(of: row, in: type).client,
            "route": route.map { Data($0).base64EncodedString() },
        ])
        var sample = try sample(from: row, of: type)
        if sample.record != nil { sample.attachment = try attachment(.record, of: row) ?? [] }
        return try sample.json(in: .utc).appending(more)
    }

    private func blankContent(of row: SampleRow, in type: StoredType) throws -> JSON {
        let stored = try lookups.series(of: type).withID(row.seriesID)
        // Only a deleted or replaced sample still holds its place against later versions.
        let syncEntries = row.state.isFinal ? try metadata(of: row).syncEntries : [:]
        return JSON.compacted([
            "uuid": row.uuid(in: type).text,
            "type": type.sampleType.identifier,
            "start": HealthCalendar.utc.isoText(Date(seconds: row.start)),
            "end": HealthCalendar.utc.isoText(Date(seconds: row.end)),
            "blank": true,
            "unit": stored.unit?.symbol,
            "metadata": syncEntries.isEmpty ? nil : syncEntries,
            "client": syncEntries.isEmpty ? nil : stored.series.client,
            SampleDetail.externalIDKey: try externalID(at: row.key, of: type),
        ])
    }
}

extension Sample {
    fileprivate init(standingInFor json: JSON) throws {
        guard let identifier = json["type"].string, let start = json["start"].date,
            let end = json["end"].date, start <= end,
            Date.calendarRange.contains(start), Date.calendarRange.contains(end)
        else {
            throw HealthError(.invalid, "it has no valid type, start or end")
        }
        let type = SampleType(identifier: identifier)
        let unit = HealthUnit(json["unit"].string ?? "count")
        self.init(
            type: type,
            content: type.kind == .quantity ? .quantity(Quantity(0, unit)) : .correlation,
            start: start, end: end, source: Source(""),
            metadata: Metadata(json: json["metadata"]).syncEntries)
        detail.externalID = json[SampleDetail.externalIDKey].string
        detail.delivery.isBlank = true
    }
}
