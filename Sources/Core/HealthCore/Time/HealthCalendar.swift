import Foundation

/// Says which day a moment belongs to: a home time zone, and dated changes for a move or a long
/// trip.
///
/// ```swift
/// var calendar = HealthCalendar(timeZone: tokyo)
/// calendar.changes[Day(year: 2024, month: 5, day: 1)] = paris
/// calendar.span(of: calendar.day(of: .now))   // today, which may have 23 or 25 hours
/// ```
public struct HealthCalendar: Hashable, Sendable {
    /// What clocks show at a moment.
    package struct WallClock {
        package let day: Day
        /// Since midnight.
        package let seconds: Double
        /// Seconds east of UTC.
        package let offset: Int
    }

    package static let utc = HealthCalendar(timeZone: .gmt)

    /// The zone before the first change.
    public var timeZone: TimeZone
    /// Zones that hold from a day's midnight on.
    public var changes: [Day: TimeZone]

    /// Makes a calendar.
    public init(timeZone: TimeZone, changes: [Day: TimeZone] = [:]) {
        self.timeZone = timeZone
        self.changes = changes
    }

    /// The day that holds a moment.
    public func day(of date: Date) -> Day {
        var day = wallClock(at: date).day
        guard !changes.isEmpty else { return day }
        // Flying west repeats hours of the evening before the change, and they belong to that
        // evening. Across the date line they may be more than a day.
        while changes[day] != nil || changes[day - 1] != nil, date < start(of: day) {
            day = day - 1
        }
        return day
    }

    /// The first moment of a day.
    public func start(of day: Day) -> Date {
        let midnight = date(on: day, secondsAfterMidnight: 0)
        guard !changes.isEmpty, changes[day + 1] != nil else { return midnight }
        // Clocks that jump by more than a day leave this one empty. Its start must not come after
        // the next one's, since every range of days counts on their order.
        return min(midnight, date(on: day + 1, secondsAfterMidnight: 0))
    }

    /// The moments of a day.
    public func span(of day: Day) -> Range<Date> { span(of: day...day) }

    /// The moments of a run of days.
    public func span(of days: ClosedRange<Day>) -> Range<Date> {
        let first = start(of: days.lowerBound)
        return first..<max(first, start(of: days.upperBound + 1))
    }

    /// The moment when clocks show a time on a day. A skipped time moves forward; a repeated one is
    /// the first.
    package func date(on day: Day, secondsAfterMidnight: Double) -> Date {
        let zone = zone(on: day)
        func offset(at date: Date) -> Double { Double(zone.secondsFromGMT(for: date)) }

        let asIfUTC = Date(utcMidnightOf: day) + secondsAfterMidnight
        let offsetBefore = offset(at: asIfUTC - Seconds.perDay)
        let offsetAfter = offset(at: asIfUTC + Seconds.perDay)
        guard offsetBefore != offsetAfter else { return asIfUTC - offsetBefore }

        // The clocks change about then. An offset is right if it holds at the moment that it gives.
        let rightOffset = [offsetBefore, offsetAfter].first { offset(at: asIfUTC - $0) == $0 }
        return asIfUTC - (rightOffset ?? offsetBefore)
    }

    package func zone(on day: Day) -> TimeZone {
        latestZone { $0 <= day }
    }

    package func zone(at date: Date) -> TimeZone {
        guard !changes.isEmpty else { return timeZone }
        // No zone is a whole day from UTC, so only a change near the date needs its exact start.
        return latestZone { day in
            let sinceMidnightInUTC = date.timeIntervalSince(Date(utcMidnightOf: day))
            guard abs(sinceMidnightInUTC) < Seconds.perDay else { return sinceMidnightInUTC > 0 }
            return self.date(on: day, secondsAfterMidnight: 0) <= date
        }
    }

    package func wallClock(at date: Date) -> WallClock {
        let date = date.clampedToCalendar
        let offset = zone(at: date).secondsFromGMT(for: date)
        let asIfUTC = date.seconds + Double(offset)
        let days = (asIfUTC / Seconds.perDay).rounded(.down)
        return WallClock(
            day: Date.referenceDay + Int(days), seconds: asIfUTC - days * Seconds.perDay,
            offset: offset)
    }

    private func latestZone(where hasBegun: (Day) -> Bool) -> TimeZone {
        guard !changes.isEmpty, let day = changes.keys.filter(hasBegun).max() else {
            return timeZone
        }
        return changes[day] ?? timeZone
    }
}
