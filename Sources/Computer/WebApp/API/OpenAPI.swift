import JSONText

/// Writes the OpenAPI 3.1 description of the routes that have an operation.
@MainActor
enum OpenAPI {
    static func description(of routes: [Route]) throws -> JSON {
        var paths: JSON = [:]
        for route in routes {
            if let operation = route.operation {
                paths[route.path][route.method.lowercased()] = json(of: operation, on: route)
            }
        }
        let info: JSON = [
            "title": "Genki", "version": "1",
            "description": """
            A token that may not read a type sees only its own samples of it, with no error.
            A phone's token sees none.
            """,
        ]
        let needsToken: JSON = ["token": [JSON]()]
        return [
            "openapi": "3.1.0", "paths": paths, "security": [needsToken], "info": info,
            "components": try components(),
        ]
    }

    private static func components() throws -> JSON {
        let files = [
            PackageResources.schemas_json, PackageResources.insights_json,
            PackageResources.records_json,
        ]
        let schemas = try files.flatMap { try JSON(parsing: $0).members }
        var components: JSON = ["schemas": JSON.object(schemas)]
        components["responses"]["Problem"] = [
            "description": "An RFC 9457 problem document",
            "content": content("application/problem+json", schema: "Problem"),
        ]
        components["securitySchemes"]["token"] = ["type": "http", "scheme": "bearer"]
        return components
    }

    private static func json(of operation: Operation, on route: Route) -> JSON {
        var json = JSON.compacted([
            "operationId": operation.id,
            "summary": operation.summary,
            "parameters": pathParameters(of: route) + operation.parameters.map(json(of:)),
            "responses": responses(of: operation),
        ])
        if let schema = operation.body {
            let mediaType = route.takesUpload ? "application/octet-stream" : "application/json"
            json["requestBody"] = ["required": true, "content": content(mediaType, schema: schema)]
        }
        return json
    }

    private static func responses(of operation: Operation) -> JSON {
        var success: JSON = ["description": operation.summary]
        if let schema = operation.answer {
            let mediaType =
                schema == Operation.eventsSchema ? "text/event-stream" : "application/json"
            success["content"] = content(mediaType, schema: schema)
        }
        var responses: JSON = [:]
        responses["default"] = ["$ref": "#/components/responses/Problem"]
        responses[String(operation.status.rawValue)] = success
        return responses
    }

    private static func pathParameters(of route: Route) -> [JSON] {
        let placeholders = route.path.split(separator: "/").filter { $0.hasPrefix("{") }
        return placeholders.map { placeholder in
            let name = String(placeholder.dropFirst().dropLast())
            var schema: JSON = ["type": "string", "format": "uuid"]
            if name != "uuid" {
                schema = ["type": "string", "minLength": 1, "examples": ["steps", "heartRate"]]
            }
            return ["name": name, "in": "path", "required": true, "schema": schema]
        }
    }

    private static func json(of parameter: Parameter) -> JSON {
        var schema = JSON.compacted(["type": "string", "enum": parameter.choices])
        if let range = parameter.range {
            schema = ["type": "integer", "minimum": range.lowerBound, "maximum": range.upperBound]
        }
        return JSON.compacted([
            "name": parameter.name, "in": "query", "description": parameter.help, "schema": schema,
            "example": parameter.example, "required": parameter.isRequired ? true : nil,
        ])
    }

    private static func content(_ mediaType: String, schema: String) -> JSON {
        var content: JSON = [:]
        content[mediaType]["schema"] = ["$ref": "#/components/schemas/\(schema)"]
        return content
    }
}
