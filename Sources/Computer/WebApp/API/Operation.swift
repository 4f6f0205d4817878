import GenkiStore
import HTTPServer
import Reports
import Wording

/// What the OpenAPI description says of a route. The same facts check its requests, so the two
/// cannot drift apart.
struct Operation: Sendable {
    /// The answer that is a stream of events and not one JSON value.
    static let eventsSchema = "Events"

    let id: String
    let summary: String
    var parameters: [Parameter] = []
    /// The names of schemas in the JSON files beside this one.
    var body: String?
    var answer: String?
    var status = Status.ok

    func validate(_ request: Request) throws {
        for item in request.query where !item.name.isEmpty {
            guard let parameter = parameters.first(where: { $0.name == item.name }) else {
                let suggestion = item.name.suggestion(from: parameters.map(\.name))
                throw Problem(.badRequest, "There is no parameter “\(item.name)”.\(suggestion)")
            }
            guard request.query.count(where: { $0.name == item.name }) == 1 else {
                throw Problem(.badRequest, "“\(item.name)” is given more than once.")
            }
            try parameter.validate(item.value ?? "")
        }
        if let missing = parameters.first(where: { $0.isRequired && request[$0.name] == nil }) {
            throw Problem(.badRequest, "“\(missing.name)” is missing.")
        }
    }
}

/// A parameter in an endpoint's query.
struct Parameter: Sendable {
    static let standardLimit = 1000

    static let from = Parameter(
        name: "from", help: "The first moment, included: ISO 8601, today, yesterday or 7d",
        example: "7d")
    static let to = Parameter(
        name: "to", help: "The last day, included; or a time, excluded", example: "today")
    static let interval = Parameter(
        name: "by", help: "The length of an interval. Default: day",
        choices: StatisticsQuestion.Interval.names + [""])
    static let unit = Parameter(name: "unit", help: "A HealthKit unit")
    static let timeZone = Parameter(
        name: "tz", help: "Count days in this time zone", example: "UTC")
    static let limit = Parameter(
        name: "limit", help: "The most entries in a page. Default: \(standardLimit)",
        range: 1...10_000)
    static let types = Parameter(
        name: "types", help: "Types, with commas between. Default: all", example: "steps")
    static let anchor = Parameter(name: "anchor", help: "The anchor of an earlier answer")

    static func flag(_ name: String, _ help: String) -> Parameter {
        Parameter(name: name, help: help, choices: ["true", "false"])
    }

    let name: String
    let help: String
    /// Empty for any text.
    var choices: [String] = []
    /// For a whole number.
    var range: ClosedRange<Int>?
    var example: String?
    var isRequired = false

    fileprivate func validate(_ value: String) throws {
        guard choices.isEmpty || choices.contains(value) else {
            let list = choices.filter { !$0.isEmpty }.joined(separator: ", ")
            throw Problem(.badRequest, "“\(name)” takes \(list).")
        }
        guard let range else { return }
        guard let number = Int(value), range.contains(number) else {
            throw Problem(
                .badRequest,
                "“\(name)” takes a whole number from \(range.lowerBound) to \(range.upperBound).")
        }
    }
}

/// The values of the common parameters, once they have been validated.
extension Request {
    func isSet(_ flag: String) -> Bool { self[flag] == "true" }

    var unit: HealthUnit? { given("unit").map { HealthUnit($0) } }

    var limit: Int { Int(self["limit"] ?? "") ?? Parameter.standardLimit }

    /// Nil for all.
    func types(in snapshot: Snapshot) throws -> Set<SampleType>? {
        guard let names = given("types")?.split(separator: ",") else { return nil }
        return Set(try names.map { try snapshot.type(named: String($0)) })
    }
}
