import HTTPServer
import JSONText
import Wording

/// A body that is one small object of texts and numbers.
struct BodyFields {
    private var texts: [String: String] = [:]

    init(in request: Request, allowing names: [String]) throws {
        guard let body = try? JSON(parsing: request.body), body.isObject else {
            throw Problem(.badRequest, "Send a JSON object with \(names.joined(separator: ", ")).")
        }
        for field in body.members {
            guard names.contains(field.key),
                let text = field.value.string ?? field.value.number?.shortestText
            else {
                throw Problem(
                    .badRequest, "The body has an unknown or mistyped field “\(field.key)”.")
            }
            texts[field.key] = text
        }
    }

    subscript(name: String) -> String? { texts[name] }

    func required(_ name: String) throws -> String {
        guard let text = texts[name] else { throw Problem(.badRequest, "“\(name)” is missing.") }
        return text
    }
}
