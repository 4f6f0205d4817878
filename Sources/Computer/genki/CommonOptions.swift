import CommandTable
import Foundation
import HealthCore
import Reports

extension Option {
    static let csv = Option(flag: "csv", "Print CSV")
    static let from = Option("from", "M", "The first moment, day, month or year, included")
    static let to = Option("to", "M", "The last day, month or year, included; or a time, excluded")
    static let unit = Option("unit", "U", "A HealthKit unit, such as km, mi, lb or count/min")
    static let interval = Option(
        "by", choices: StatisticsQuestion.Interval.names, "The length of an interval. Default: day")
}

extension Arguments {
    var range: TypedRange { TypedRange(from: self["from"], to: self["to"]) }
    var unit: HealthUnit? { self["unit"].map { HealthUnit($0) } }
}

extension Double {
    /// - Parameter name: What help calls the argument.
    init(argument text: String, called name: String) throws {
        guard let number = Double(text), number.isFinite else {
            throw UsageError("\(name) must be a number, not “\(text)”.")
        }
        self = number
    }
}

extension UUID {
    init(argument text: String) throws {
        guard let id = UUID(uuidString: text) else { throw UsageError("“\(text)” is not a UUID.") }
        self = id
    }
}
