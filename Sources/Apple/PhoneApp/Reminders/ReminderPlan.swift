import Caffeine
import Foundation
import HealthCore
import Phrasing
import SystemServices
import Walk

enum ReminderKind: String, CaseIterable, Codable, Sendable {
    case goal, lastCoffee
}

/// When to remind, and in what words.
///
/// The app may not run again before a reminder is due, so each says only what will still be true.
struct ReminderPlan {
    static let goalTime = 18 * Seconds.perHour
    /// Time to make the coffee.
    static let coffeeNotice = 15 * Seconds.perMinute
    /// Whoever has not opened the app for longer is left in peace.
    private static let daysAhead = 3

    let history: WalkHistory
    let curve: CaffeineCurve
    let now: Date

    func reminders(of kinds: Set<ReminderKind>) -> [Reminder] {
        let today = curve.calendar.day(of: now)
        let days = today...today + Self.daysAhead
        var reminders: [Reminder] = []
        if kinds.contains(.goal) {
            reminders += days.compactMap(goalReminder)
        }
        if kinds.contains(.lastCoffee) {
            reminders += days.compactMap(coffeeReminder)
        }
        return reminders.filter { $0.date > now }.sorted { $0.date < $1.date }
    }

    private func goalReminder(on day: Day) -> Reminder? {
        let walked = history[day]
        let date = curve.calendar.date(on: day, secondsAfterMidnight: Self.goalTime)
        guard !walked.reachedGoal else { return nil }
        guard day == history.today else {
            let question = say("Have you walked your \(Localized.distance(walked.goal)) today?")
            return Reminder(at: date, title: say("Daily goal"), text: question)
        }
        return Reminder(
            at: date, title: say("\(Localized.distance(walked.goal - walked.distance)) to go"),
            text: say(
                "You had walked \(Localized.distance(walked.distance)) by \(Localized.clock(now)).")
        )
    }

    private func coffeeReminder(on day: Day) -> Reminder? {
        // By then the night before is over, also for a bedtime after midnight.
        let morning = curve.calendar.date(on: day, secondsAfterMidnight: 6 * Seconds.perHour)
        guard let latest = curve.latestTime(for: .smallCoffee, now: morning) else { return nil }
        return Reminder(
            at: latest.wholeSecond - Self.coffeeNotice, title: say("Last coffee now"),
            text: say("A small coffee fits until \(Localized.clock(latest))."))
    }
}
