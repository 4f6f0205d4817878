import Foundation
import HealthCore

/// How much caffeine is in the body at any moment, by first-order elimination:
/// mg × 0.5^(hours / half-life).
package struct CaffeineCurve: Equatable, Sendable {
    package struct Point: Equatable, Sendable {
        package let date: Date
        package let milligrams: Double
    }

    package static let cupMilligrams = Drink.smallCoffee.milligrams
    private static let pointSpacing = 15 * Seconds.perMinute

    /// Oldest first.
    package let doses: [Dose]
    package let settings: CaffeineSettings
    package let calendar: HealthCalendar

    package init(doses: [Dose], settings: CaffeineSettings, calendar: HealthCalendar) {
        self.doses = doses.sorted { $0.date < $1.date }
        self.settings = settings
        self.calendar = calendar
    }

    package func milligrams(at date: Date) -> Double {
        var level = 0.0
        for dose in doses(from: date - settings.clearingTime, through: date) where dose.hasTime {
            let halfLives = date.timeIntervalSince(dose.date) / settings.halfLife
            level += dose.drink.milligrams * pow(0.5, halfLives)
        }
        return level
    }

    package func point(at date: Date) -> Point {
        Point(date: date, milligrams: milligrams(at: date))
    }

    /// The cups drunk on a moment's day, up to that moment.
    package func cups(at date: Date) -> Double {
        let midnight = calendar.start(of: calendar.day(of: date))
        return doses(from: midnight, through: date).map(\.drink.milligrams).sum / Self.cupMilligrams
    }

    /// The level every so often over a span, and just before and at each dose, so that a chart
    /// shows each as a step.
    package func points(in span: ClosedRange<Date>) -> [Point] {
        var dates = Set(
            stride(from: span.lowerBound, through: span.upperBound, by: Self.pointSpacing))
        for dose in doses(from: span.lowerBound + 1, through: span.upperBound) {
            dates.formUnion([dose.date - 1, dose.date])
        }
        return dates.sorted().map(point(at:))
    }

    /// The first bedtime that is not before a moment.
    package func bedtime(after date: Date) -> Date {
        let day = calendar.day(of: date)
        let time = Double(settings.bedtime) * Seconds.perMinute
        let tonight = calendar.date(on: day, secondsAfterMidnight: time)
        return tonight >= date ? tonight : calendar.date(on: day + 1, secondsAfterMidnight: time)
    }

    /// The last moment for a drink that still meets the target at the coming bedtime. Nil where
    /// that is past.
    package func latestTime(for drink: Drink, now: Date) -> Date? {
        let bedtime = bedtime(after: now)
        let room = settings.bedtimeTarget - milligrams(at: bedtime)
        guard room > 0 else { return nil }
        let halfLivesNeeded = max(0, log2(drink.milligrams / room))
        let latest = bedtime - halfLivesNeeded * settings.halfLife
        return latest >= now ? latest : nil
    }

    func doses(from first: Date, through last: Date) -> ArraySlice<Dose> {
        let start = doses.partitioningIndex(where: { $0.date >= first })
        let end = doses.partitioningIndex(where: { $0.date > last })
        return doses[start..<max(start, end)]
    }
}
