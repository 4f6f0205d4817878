import Foundation
import HealthCore

/// What the person has chosen, and what they have been shown.
package struct WalkSettings: Equatable, Sendable {
    package var goals = Goals()
    /// What was earned under these stays earned.
    package var formerGoals: [Goals] = []
    package var menu = StrengthMenu.standard
    /// The last day whose goal was celebrated.
    package var celebratedDay: Day?
    /// The last day whose menu was offered.
    package var offeredDay: Day?
    /// The last ledger entry that was announced.
    package var announcedEntry = 0
    /// The record's `recounts` when coins were last paid.
    package var recountsWhenPaid = 0

    package init() {}

    /// - Parameter day: Nil for all time.
    mutating func setGoal(_ meters: Double, from day: Day?) throws {
        if goals.isChosen, !formerGoals.contains(goals) {
            formerGoals.append(goals)
        }
        try goals.set(meters, from: day)
    }
}

/// Everything that Walk's rules work from.
package struct WalkRecord: Equatable, Sendable {
    package var today: Day
    /// In order.
    package var days: [CountedDay] = []
    /// The phone's own recent measure of a step, in metres.
    package var measuredStepLength: Double?
    /// The person's, in metres.
    package var height: Double?
    package var settings = WalkSettings()
    package var ledger = Ledger()
    /// Cheapest first.
    package var rewards: [Reward] = []
    /// Grows when an import is undone or the time zone changes.
    package var recounts = 0
    /// Kilometres or miles.
    package var unit: HealthUnit = "km"

    package init(today: Day) { self.today = today }

    /// The days worth reading. Earlier and later ones come from a wrong clock.
    package var lifetime: ClosedRange<Day> {
        let daysInCentury = 36_525
        return today - daysInCentury...today
    }

    /// The ledger entries that were added after an earlier state of the record.
    package func newEntries(since earlier: WalkRecord) -> [Ledger.Entry] {
        Array(ledger.entries.dropFirst(earlier.ledger.entries.count))
    }

    /// The workouts to save with those entries: one for each strength menu that was finished.
    package func newWorkouts(since earlier: WalkRecord, now: Date) -> [Sample] {
        newEntries(since: earlier)
            .filter { $0.kind == .award && $0.achievement == .strengthMenu }
            .map { _ in settings.menu.workout(endingAt: now.wholeSecond) }
    }
}
