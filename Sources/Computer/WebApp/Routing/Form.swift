import Foundation
import HTTPServer
import HealthCore

/// The fields that a form posted.
struct Form: Sendable {
    /// Far above any amount, and small enough to become an `Int`.
    private static let largestNumber = 1e12

    private let fields: [URLQueryItem]

    init(_ request: Request) { fields = request.form }

    /// Nil for a field that is missing or empty.
    subscript(name: String) -> String? { values(name).last { !$0.isEmpty } }

    /// Empty for a field that is missing.
    func text(_ name: String) -> String { self[name] ?? "" }

    /// Checkboxes can share a name.
    func values(_ name: String) -> [String] {
        fields.filter { $0.name == name }.compactMap(\.value)
    }

    func number(_ name: String) throws -> Double {
        guard let number = Double(text(name)), abs(number) < Self.largestNumber else {
            throw HealthError(.invalid, "“\(text(name))” is not a number.")
        }
        return number
    }

    /// Nil for a field that is missing or empty.
    func day(_ name: String) throws -> Day? {
        guard let text = self[name] else { return nil }
        guard let day = Day(text) else { throw HealthError(.invalid, "“\(text)” is not a date.") }
        return day
    }

    func sampleID() throws -> UUID {
        guard let id = UUID(uuidString: text("id")) else {
            throw HealthError(.notFound, "There is no such sample.")
        }
        return id
    }
}
