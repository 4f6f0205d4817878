import Foundation

/// A person's settings as devices share them: texts by name, each with the time of its last change.
///
/// Of two versions of a setting the later wins, so all devices agree in whatever order they meet.
package struct Choices: Codable, Equatable, Sendable {
    private struct Choice: Codable, Equatable, Comparable {
        /// Nil for a setting that is back at its standard value, or was removed.
        let value: String?
        /// Seconds since 2001.
        let changed: Double

        static func < (left: Choice, right: Choice) -> Bool {
            (left.changed, left.value ?? "") < (right.changed, right.value ?? "")
        }
    }

    private static let mostChoices = 5000

    private var byName: [String: Choice] = [:]

    package init() {}

    package var values: [String: String] { byName.compactMapValues(\.value) }

    /// Dates each value that is new, changed or gone.
    package mutating func note(_ values: [String: String], at now: Date) {
        for name in Set(values.keys).union(byName.keys) where values[name] != byName[name]?.value {
            // It must also beat a change from a device whose clock is ahead.
            let earliest = byName[name]?.changed.nextUp ?? -.infinity
            byName[name] = Choice(value: values[name], changed: max(now.seconds, earliest))
        }
    }

    package mutating func merge(_ other: Choices) throws {
        let merged = byName.merging(other.byName, uniquingKeysWith: max)
        let areDated = other.byName.values.allSatisfy {
            Date.calendarRange.contains(Date(seconds: $0.changed))
        }
        guard areDated, merged.count <= Self.mostChoices else { throw Self.unreadable }
        byName = merged
    }

    /// The values whose names begin with a prefix, by the rest of the name and in its order.
    package func values(under prefix: String) -> [(name: String, value: String)] {
        let found = values.filter { $0.key.hasPrefix(prefix) }.sorted { $0.key < $1.key }
        return found.map { (String($0.key.dropFirst(prefix.count)), $0.value) }
    }

    package func decoded<Value: Decodable>(_ name: String) throws -> Value? {
        guard let text = byName[name]?.value else { return nil }
        guard let value = try? JSONDecoder().decode(Value.self, from: Data(text.utf8)) else {
            throw Self.unreadable
        }
        return value
    }

    package static func text(of value: some Encodable) throws -> String {
        String(decoding: try value.sortedJSON(), as: UTF8.self)
    }

    package static var unreadable: HealthError {
        HealthError(.invalid, "The other device's coins or settings cannot be read.")
    }
}

extension Encodable {
    /// Equal values give equal bytes.
    package func sortedJSON() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(self)
    }
}
