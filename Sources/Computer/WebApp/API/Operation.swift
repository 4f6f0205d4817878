import HTTPServer
import HealthJSON
import JSONText
import Wording

/// What the OpenAPI description says of a route. The same facts check its requests, so the two cannot drift apart.
struct Operation: Sendable {
    struct Parameter: Sendable {
        let name: String
        let help: String
        var choices: [String] = []
        var range: ClosedRange<Int>?
        var example: String?

        static let from = Parameter(
            name: "from", help: "The first moment, included: ISO 8601, today, yesterday or 7d",
            example: "7d")
        static let to = Parameter(
            name: "to", help: "The last day, included; or a time, excluded", example: "today")
        static let unit = Parameter(name: "unit", help: "A HealthKit unit")
        static let timeZone = Parameter(
            name: "tz", help: "Count days in this time zone", example: "UTC")
        static let limit = Parameter(
            name: "limit", help: "The most entries in a page. Default: 1000", range: 1...10_000)
        static let types = Parameter(
            name: "types", help: "Types, with commas between. Default: all", example: "steps")
        static let anchor = Parameter(name: "anchor", help: "The anchor of an earlier answer")

        static func flag(_ name: String, _ help: String) -> Parameter {
            Parameter(name: name, help: help, choices: ["true", "false"])
        }

        fileprivate var json: JSON {
            let schema: JSON =
                range.map {
                    ["type": "integer", "minimum": $0.lowerBound, "maximum": $0.upperBound]
                }
                ?? JSON.compacted(["type": "string", "enum": choices])
            return JSON.compacted([
                "name": name, "in": "query", "description": help, "schema": schema,
                "example": example,
            ])
        }
    }

    let id: String
    let summary: String
    var parameters: [Parameter] = []
    /// The names of schemas in `schemas.json`.
    var body: String?
    var answer: String?
    var status = 200

    /// An empty value counts as not given, as in `?from=&to=`.
    func validate(_ request: Request) throws {
        for (name, value) in request.query where !name.isEmpty {
            guard let parameter = parameters.first(where: { $0.name == name }) else {
                throw Problem(
                    400,
                    "There is no parameter “\(name)”.\(name.suggestion(from: parameters.map(\.name)))"
                )
            }
            guard request.query.count(where: { $0.name == name }) == 1 else {
                throw Problem(400, "“\(name)” is given more than once.")
            }
            guard parameter.choices.isEmpty || parameter.choices.contains(value) else {
                throw Problem(
                    400,
                    "“\(name)” takes \(parameter.choices.filter { !$0.isEmpty }.joined(separator: ", "))."
                )
            }
            if let range = parameter.range, Int(value).map(range.contains) != true {
                throw Problem(
                    400,
                    "“\(name)” takes a whole number from \(range.lowerBound) to \(range.upperBound)."
                )
            }
        }
    }

    /// The OpenAPI 3.1 description of the routes that have an operation.
    static func description(of routes: [Route]) throws -> JSON {
        var paths: JSON = [:]
        for route in routes {
            if let operation = route.operation {
                paths[route.path][route.method.lowercased()] = operation.json(for: route)
            }
        }
        let problem: JSON = [
            "description": "An RFC 9457 problem document",
            "content": content("application/problem+json", "Problem"),
        ]
        return [
            "openapi": "3.1.0", "paths": paths, "security": [["token": [JSON]()] as JSON],
            "info": [
                "title": "Genki", "version": "1",
                "description":
                    "A token that may not read a type sees only its own samples of it, with no error.",
            ] as JSON,
            "components": [
                "schemas": try JSON(parsing: PackageResources.schemas_json),
                "responses": ["Problem": problem] as JSON,
                "securitySchemes": ["token": ["type": "http", "scheme": "bearer"] as JSON] as JSON,
            ] as JSON,
        ]
    }

    private func json(for route: Route) -> JSON {
        var responses: JSON = ["default": ["$ref": "#/components/responses/Problem"] as JSON]
        responses[String(status)] = JSON.compacted([
            "description": summary,
            "content": answer.map {
                Self.content($0 == "Events" ? "text/event-stream" : "application/json", $0)
            },
        ])
        let placeholder = route.path.split(separator: "/").first { $0.hasPrefix("{") }.map {
            part -> JSON in
            let isType = part == "{type}"
            let schema: JSON =
                isType
                ? ["type": "string", "minLength": 1, "examples": ["steps", "heartRate"]]
                : ["type": "string", "format": "uuid"]
            return [
                "name": String(part.dropFirst().dropLast()), "in": "path", "required": true,
                "schema": schema,
            ]
        }
        return JSON.compacted([
            "operationId": id, "summary": summary,
            "parameters": (placeholder.map { [$0] } ?? []) + parameters.map(\.json),
            "responses": responses,
            "requestBody": body.map {
                [
                    "required": true,
                    "content": Self.content(
                        route.takesUpload ? "application/octet-stream" : "application/json", $0),
                ] as JSON
            },
        ])
    }

    private static func content(_ mediaType: String, _ schema: String) -> JSON {
        .object([
            JSON.Member(mediaType, ["schema": ["$ref": "#/components/schemas/\(schema)"] as JSON])
        ])
    }
}
