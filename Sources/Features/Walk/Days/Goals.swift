import Foundation
import HealthCore
import Wording

/// The daily goal through time, in metres.
package struct Goals: Equatable, Sendable {
    package struct Change: Equatable, Sendable {
        /// The first day with this goal.
        package let day: Day
        package let meters: Double

        package init(from day: Day, meters: Double) {
            self.day = day
            self.meters = meters
        }
    }

    package static let standard = 10 * Meters.perKilometer
    private static let allowedKilometers = 0.1...200

    /// The goal before the first change; nil until the person has been asked.
    package var first: Double?
    /// In order of day.
    package private(set) var changes: [Change]

    package init(first: Double? = nil, changes: [Change] = []) {
        self.first = first
        self.changes = changes.sorted { $0.day < $1.day }
    }

    package var isChosen: Bool { first != nil }

    package func goal(on day: Day) -> Double {
        let latest = changes.last { $0.day <= day }
        return latest?.meters ?? first ?? Self.standard
    }

    /// Makes a goal hold from a day on; with no day, for all time.
    package mutating func set(_ meters: Double, from day: Day?) throws {
        try Self.validate(meters)
        guard let day else {
            self = Goals(first: meters)
            return
        }
        first = first ?? Self.standard
        changes.removeAll { $0.day >= day }
        changes.append(Change(from: day, meters: meters))
    }

    /// These goals up to a day, and the others from it on.
    func continued(by others: Goals, from day: Day) -> Goals {
        let turn = Change(from: day, meters: others.goal(on: day))
        let isSame = turn.meters == goal(on: day - 1)
        return Goals(
            first: first,
            changes: changes.filter { $0.day < day } + (isSame ? [] : [turn])
                + others.changes.filter { $0.day > day })
    }

    /// Reads a goal such as "8", "8 km" or "5mi".
    /// - Parameter unit: For a bare number.
    package static func meters(from text: String, in unit: HealthUnit) throws -> Double {
        guard let meters = try unit.meters(typedAs: text) else {
            throw HealthError(.invalid, "Write the goal like 8 or 7.5km, not “\(text)”.")
        }
        try validate(meters)
        return meters
    }

    func validate() throws {
        for meters in [first ?? Self.standard] + changes.map(\.meters) { try Self.validate(meters) }
    }

    private static func validate(_ meters: Double) throws {
        guard allowedKilometers.contains(meters / Meters.perKilometer) else {
            throw HealthError(.invalid, "The goal must be \(allowedKilometers.text) km.")
        }
    }
}
