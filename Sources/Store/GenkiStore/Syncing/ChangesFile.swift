import HealthCore
import JSONText

/// The file through which two stores keep in step: JSON Lines of a header, a record for each sample
/// and each dated value that changed, and a last line that shows the file to be whole.
///
/// A record says all about its sample, or is blank where the sample is gone. Of two versions the
/// greater wins, by an order that every store computes alike. So records can be applied in any
/// order and any number of times.
enum ChangesFile {
    static let version = 2
    /// Version 1 has no blank records.
    static let readableVersions = 1...version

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
