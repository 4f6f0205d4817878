import Foundation
import Platform

package struct Request: Sendable {
    package var method: String
    /// Percent-decoded.
    package var path: String
    package var query: [URLQueryItem] = []
    /// By name in lower case.
    package var headers: [String: String] = [:]
    /// The address that the request came from.
    package var peer = ""
    package var body: [UInt8] = []
    /// The body, where it was too large to keep in memory.
    package var upload: File?

    package init(_ method: String, _ path: String) {
        self.method = method
        self.path = path
    }

    package subscript(parameter: String) -> String? {
        query.last { $0.name == parameter }?.value
    }

    package func cookie(_ name: String) -> String? {
        for entry in (headers["cookie"] ?? "").split(separator: ";") {
            let entry = entry.trimmingCharacters(in: .whitespaces)
            if entry.hasPrefix(name + "=") {
                return String(entry.trimmingPrefix(name + "="))
            }
        }
        return nil
    }

    /// The fields of a URL-encoded body, which is a query with `+` for a space.
    package var form: [URLQueryItem] {
        let query = String(decoding: body, as: UTF8.self).replacing("+", with: "%20")
        return URLComponents(string: "?" + query)?.queryItems ?? []
    }
}

extension Request {
    package var onlyReads: Bool { method == "GET" || method == "HEAD" }
}
