import Foundation
import HealthCore

/// Everything that Walk's rules work from.
package struct WalkRecord: Equatable, Sendable {
    package var today: Day
    /// In order.
    package var days: [CountedDay] = []
    /// In order, and with no need of outlines.
    package var routes: [RecordedRoute] = []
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
    /// False on a Watch, which keeps only recent days, and so can judge nothing but a day's goal.
    package var hasWholeHistory = true
    /// Kilometres or miles.
    package var unit: HealthUnit = "km"

    package init(today: Day) { self.today = today }

    /// The days worth reading. Earlier and later ones come from a wrong clock.
    package var lifetime: ClosedRange<Day> {
        let daysInCentury = 36_525
        return today - daysInCentury...today
    }

    /// The ledger entries that were added or replaced after an earlier state of the record.
    package func newEntries(since earlier: WalkRecord) -> [Ledger.Entry] {
        let before = earlier.ledger.entries
        let replaced = zip(ledger.entries, before).filter { $0 != $1 }.map(\.0)
        return replaced + ledger.entries.dropFirst(before.count)
    }

    /// The workouts to save with those entries: one for each strength menu that was finished.
    package func newWorkouts(since earlier: WalkRecord, now: Date) -> [Sample] {
        newEntries(since: earlier)
            .filter { $0.kind == .award && $0.payer == nil && $0.achievement == .strengthMenu }
            .map { _ in todaysMenu.workout(endingAt: now.wholeSecond) }
    }
}
