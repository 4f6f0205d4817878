import Foundation
import HealthCore

/// A day as the store counted it, de-duplicated.
package struct CountedDay: Equatable, Sendable {
    /// A total, and the same without what was typed in.
    package struct Figure: Equatable, Sendable {
        package let all: Double
        package let measured: Double

        package init(_ all: Double, measured: Double? = nil) {
            (self.all, self.measured) = (all, measured ?? all)
        }
    }

    package let day: Day
    /// Metres.
    package var distance: Figure?
    package var steps: Figure?
    /// The seconds in which steps were being counted.
    package var time = 0.0

    package init(_ day: Day, distance: Figure? = nil, steps: Figure? = nil) {
        (self.day, self.distance, self.steps) = (day, distance, steps)
    }
}

/// The daily goal through time, in metres.
package struct Goals: Equatable, Sendable {
    package static let standard = 10_000.0
    package static let allowed = 100.0...200_000.0

    /// The goal before the first change; nil until the person has been asked.
    package var first: Double?
    package private(set) var changes: [Day: Double] = [:]

    package init(first: Double? = nil) { self.first = first }

    package func goal(on day: Day) -> Double {
        changes.reduce(nil as (key: Day, value: Double)?) {
            $1.key <= day && $1.key > $0?.key ?? $1.key - 1 ? $1 : $0
        }?
        .value ?? first ?? Self.standard
    }

    /// Makes a goal hold from a day on, or for all time.
    package mutating func set(_ meters: Double, from day: Day?) throws {
        guard Self.allowed.contains(meters) else {
            throw HealthError(.invalid, "The goal must be from 0.1 to 200 km.")
        }
        changes = changes.filter { change in day.map { change.key < $0 } ?? false }
        if let day {
            (changes[day], first) = (meters, first ?? Self.standard)
        } else {
            first = meters
        }
    }
}

/// What the person has chosen, and what they have been shown.
package struct WalkSettings: Equatable, Sendable {
    package var goals = Goals()
    /// What was earned under these stays earned.
    package var formerGoals: [Goals] = []
    package var menu = StrengthMenu.standard
    /// The last day whose goal was celebrated, and the last whose menu was offered.
    package var celebratedDay: Day?
    package var offeredDay: Day?
    /// The last ledger entry that was announced.
    package var announcedEntry = 0
    /// The record's `recounts` when the ledger was last settled.
    package var settledRecounts = 0

    package init() {}
}

/// Everything that Walk's rules work from.
package struct WalkRecord: Equatable, Sendable {
    package var today: Day
    /// In order.
    package var days: [CountedDay] = []
    /// The phone's own recent measure of a step, and the person's height, in metres.
    package var measuredStepLength: Double?
    package var height: Double?
    package var settings = WalkSettings()
    package var ledger = Ledger()
    package var rewards: [Reward] = []
    /// Grows when an import is undone or the time zone changes.
    package var recounts = 0
    /// Kilometres or miles.
    package var unit: HealthUnit = "km"

    package init(today: Day) { self.today = today }
}
