import Foundation
import HealthCore

package enum Band: String, Sendable {
    case low, medium, high

    package init(milligrams: Double) {
        self = milligrams < 200 ? .low : milligrams < 400 ? .medium : .high
    }
    package init(cups: Double) { self = cups < 3 ? .low : cups < 5 ? .medium : .high }
}

/// How much caffeine is in the body at any moment, by first-order elimination: mg × 0.5^(hours / half-life).
package struct CaffeineCurve: Equatable, Sendable {
    package static let cupMilligrams = 96.0
    /// After this many half-lives less than a billionth of a dose is left, so older ones need not be loaded.
    package static let relevantHalfLives = 30.0

    /// Oldest first.
    package let doses: [Dose]
    package let settings: CaffeineSettings
    package let calendar: HealthCalendar

    package init(doses: [Dose], settings: CaffeineSettings, calendar: HealthCalendar) {
        self.doses = doses.sorted { $0.date < $1.date }
        self.settings = settings
        self.calendar = calendar
    }

    private var halfLife: TimeInterval { settings.halfLifeHours * 3600 }

    package func milligrams(at date: Date) -> Double {
        doses(from: date - Self.relevantHalfLives * halfLife, through: date).filter(\.hasTime)
            .reduce(0) {
                $0 + $1.drink.milligrams * pow(0.5, date.timeIntervalSince($1.date) / halfLife)
            }
    }

    /// The cups drunk on a moment's day, up to that moment.
    package func cups(at date: Date) -> Double {
        doses(from: calendar.start(of: calendar.day(of: date)), through: date).reduce(0) {
            $0 + $1.drink.milligrams
        }
            / Self.cupMilligrams
    }

    /// The level every so often over a span, and just before and at each dose.
    package func points(in span: ClosedRange<Date>, every step: TimeInterval = 900) -> [(
        date: Date, milligrams: Double
    )] {
        let jumps = doses(from: span.lowerBound + 1, through: span.upperBound).flatMap {
            [$0.date - 1, $0.date]
        }
        let grid = stride(from: span.lowerBound.seconds, through: span.upperBound.seconds, by: step)
            .map(
                Date.init(seconds:))
        return Set(grid + jumps).sorted().map { ($0, milligrams(at: $0)) }
    }

    /// The first bedtime that is not before a moment.
    package func bedtime(after date: Date) -> Date {
        let day = calendar.day(of: date)
        let tonight = calendar.date(on: day, secondsAfterMidnight: Double(settings.bedtime * 60))
        return tonight >= date
            ? tonight
            : calendar.date(on: day + 1, secondsAfterMidnight: Double(settings.bedtime * 60))
    }

    /// The last moment for a drink that still meets the target at the coming bedtime. Nil where that is past.
    package func latestTime(for drink: Drink, now: Date) -> Date? {
        let bedtime = bedtime(after: now)
        let room = settings.bedtimeTarget - milligrams(at: bedtime)
        guard room > 0 else { return nil }
        let latest = bedtime - max(0, halfLife * log2(drink.milligrams / room))
        return latest >= now ? latest : nil
    }

    func doses(from first: Date, through last: Date) -> ArraySlice<Dose> {
        let start = doses.partitioningIndex(where: { $0.date >= first })
        return doses[start..<max(start, doses.partitioningIndex(where: { $0.date > last }))]
    }
}
