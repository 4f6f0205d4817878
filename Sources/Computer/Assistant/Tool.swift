import GenkiStore
import Insights
import JSONText
import Reports
import Wording

/// A question that an assistant may ask. The same facts describe it and check its arguments.
struct Tool: Sendable {
    struct Parameter: Sendable {
        let name: String
        let help: String
        var isRequired = false
        /// Empty for any text.
        var choices: [String] = []
        /// For a whole number.
        var range: ClosedRange<Int>?
    }

    /// What a model is sent must leave it room to think.
    private static let kilobyteLimit = 100

    let name: String
    let description: String
    let parameters: [Parameter]
    /// Whether its answer draws on types that the call does not name.
    var isOfAllTypes = false
    let answer: @Sendable (ToolCall) throws -> JSON

    func call(with arguments: JSON, on snapshot: Snapshot) throws -> JSON {
        guard arguments.isObject || arguments.isNull else {
            throw HealthError(.invalid, "The arguments must be an object.")
        }
        let names = parameters.map(\.name)
        if let unknown = arguments.members.first(where: { !names.contains($0.key) })?.key {
            throw HealthError(
                .invalid, "There is no argument “\(unknown)”.\(unknown.suggestion(from: names))")
        }
        for parameter in parameters { try parameter.check(arguments[parameter.name]) }

        var json = try answer(ToolCall(arguments: arguments, snapshot: snapshot))
        if isOfAllTypes, try !snapshot.allows(.readEverything) {
            json["note"] = "The person allows only some types, so others may have data too.".json
        }
        guard json.text.utf8.count <= Self.kilobyteLimit * 1000 else {
            throw HealthError(
                .invalid,
                "That would be more than \(Self.kilobyteLimit) kB. Ask for a shorter span.")
        }
        return json
    }
}

extension Tool: JSONRepresentable {
    var json: JSON {
        let schema: JSON = [
            "type": "object",
            "properties": JSON.object(parameters.map { JSON.Member($0.name, $0.schema) }),
            "required": parameters.filter(\.isRequired).map(\.name), "additionalProperties": false,
        ]
        let annotations: JSON = ["readOnlyHint": true, "openWorldHint": false]
        return [
            "name": name, "description": description, "inputSchema": JSON.compacted(schema),
            "annotations": annotations,
        ]
    }
}

extension Tool.Parameter {
    fileprivate var schema: JSON {
        .compacted([
            "type": range == nil ? "string" : "integer", "description": help, "enum": choices,
            "minimum": range?.lowerBound, "maximum": range?.upperBound,
        ])
    }

    fileprivate func check(_ value: JSON) throws {
        if value.isNull {
            guard !isRequired else { throw HealthError(.invalid, "“\(name)” is missing.") }
        } else if let range {
            guard let number = value.integer, range.contains(number) else {
                throw HealthError(.invalid, "“\(name)” takes a whole number \(range.text).")
            }
        } else {
            guard let text = value.string, choices.isEmpty || choices.contains(text) else {
                let wanted = choices.isEmpty ? "a text" : choices.joined(separator: ", ")
                throw HealthError(.invalid, "“\(name)” takes \(wanted).")
            }
        }
    }
}

/// Checked arguments, and the store as far as the assistant may see it.
struct ToolCall {
    let arguments: JSON
    let snapshot: Snapshot

    /// Nil where it is left out or empty.
    subscript(name: String) -> String? { arguments[name].string.flatMap { $0.isEmpty ? nil : $0 } }

    var range: TypedRange { TypedRange(from: self["from"], to: self["to"]) }

    /// An argument that names a measure which the assistant may read.
    func measure(_ argument: String) throws -> String {
        let name = self[argument] ?? ""
        try requireReading(StoredMeasures(snapshot).measure(named: name).type)
        return name
    }

    /// An empty answer would make a model tell the person that they have no such data.
    func requireReading(_ type: SampleType) throws {
        guard try snapshot.mayRead(type) else {
            throw HealthError(.notAuthorized, "The person has not allowed reading \(type.name).")
        }
    }
}
