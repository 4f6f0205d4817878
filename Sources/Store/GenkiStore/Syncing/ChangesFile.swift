import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// The file through which two stores keep in step: JSON Lines of a header, a record for each sample
/// and each dated value that changed, and a last line that shows the file to be whole.
///
/// A record says all about its sample. Of two versions the greater wins, by an order that every
/// store computes alike. So records can be applied in any order and any number of times.
enum ChangesFile {
    static let version = 1

    /// A row's state, as far as another store can know it.
    enum State: String {
        case live
        case deleted
        case replaced
        case keptInOtherUnit = "twin"
        case superseded
        case duplicate
        case dropped

        init(_ state: SampleRow.State) {
            switch state {
            case .live: self = .live
            case .deleted: self = .deleted
            case .replaced: self = .replaced
            case .keptInOtherUnit: self = .keptInOtherUnit
            case .rewritten, .supersededElsewhere: self = .superseded
            case .duplicate: self = .duplicate
            case .pruned, .undone, .droppedElsewhere: self = .dropped
            }
        }

        /// The state in the store that receives the record.
        var rowState: SampleRow.State {
            switch self {
            case .live: .live
            case .deleted: .deleted
            case .replaced: .replaced
            case .keptInOtherUnit: .keptInOtherUnit
            case .superseded: .supersededElsewhere
            case .duplicate: .duplicate
            case .dropped: .droppedElsewhere
            }
        }
    }
}

/// The line of a changes file for one sample: the sample's own JSON, and the row's bookkeeping.
struct SampleRecord {
    /// No real row gets here, and the limit leaves room to count on.
    private static let generationLimit = 1 << 40

    let json: JSON
    let sample: Sample
    let key: SampleRow.Key
    let state: SampleRow.State
    let generation: Int
    let series: Series

    init(parsing json: JSON) throws {
        self.json = json
        sample = try Sample(json: json)
        guard let uuid = UUID(uuidString: json["uuid"].string ?? ""),
            let key = SampleRow.Key(uuid: uuid, of: sample, identifier: json["type"].string),
            let state = ChangesFile.State(rawValue: json["state"].string ?? ""),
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
        let stateName = ChangesFile.State(state).rawValue
        let storedStateName = ChangesFile.State(row.state).rawValue
        if stateName != storedStateName { return stateName > storedStateName }
        return try json.text > snapshot.changeRecord(of: row, in: type).text
    }
}

extension Snapshot {
    /// What `SampleRecord` parses.
    func changeRecord(of row: SampleRow, in type: StoredType) throws -> JSON {
        let series = try series(of: row, in: type)
        let route = type.sampleType.kind == .workout ? try encodedRoute(of: row) : nil
        let bookkeeping = JSON.compacted([
            "state": ChangesFile.State(row.state).rawValue,
            "generation": row.generation,
            "origin": series.origin.rawValue,
            "client": series.client,
            "route": route.map { Data($0).base64EncodedString() },
        ])
        let sampleJSON = try sample(from: row, of: type).json(in: .utc)
        return .object(sampleJSON.members + bookkeeping.members)
    }
}

extension DatedValue {
    var changeRecord: JSON {
        ["fact": kind, "key": key, "dated": date, "text": value]
    }

    init(changeRecord json: JSON) throws {
        guard let kind = json["fact"].string, let key = json["key"].string,
            let date = json["dated"].number, let value = json["text"].string
        else {
            throw HealthError(.invalid, "this fact is incomplete")
        }
        self.init(kind: kind, key: key, date: date, value: value)
    }
}
