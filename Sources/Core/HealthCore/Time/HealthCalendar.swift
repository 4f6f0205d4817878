import Foundation

/// Says which day a moment belongs to: a home time zone, and dated changes for a move or a long trip.
///
/// ```swift
/// var calendar = HealthCalendar(timeZone: tokyo)
/// calendar.changes[Day(year: 2024, month: 5, day: 1)] = paris
/// calendar.span(of: calendar.day(of: .now))   // today, which may have 23 or 25 hours
/// ```
public struct HealthCalendar: Hashable, Sendable {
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
        let day = wallClock(at: date).day
        guard !changes.isEmpty else { return day }
        // Flying west repeats hours of the evening before the change, and they belong to that evening.
        return changes[day] != nil && date < start(of: day) ? day - 1 : day
    }

    /// The first moment of a day.
    public func start(of day: Day) -> Date { date(on: day, secondsAfterMidnight: 0) }

    /// The moments of a day.
    public func span(of day: Day) -> Range<Date> { span(of: day...day) }

    /// The moments of a run of days.
    public func span(of days: ClosedRange<Day>) -> Range<Date> {
        let first = start(of: days.lowerBound)
        return first..<max(first, start(of: days.upperBound + 1))
    }

    /// The moment when clocks show a time on a day. A skipped time moves forward; a repeated one is the first.
    package func date(on day: Day, secondsAfterMidnight: Double) -> Date {
        let zone = zone(on: day)
        let wall = Date(utcMidnightOf: day) + secondsAfterMidnight
        let before = Double(zone.secondsFromGMT(for: wall - 86400))
        let after = Double(zone.secondsFromGMT(for: wall + 86400))
        if before == after { return wall - before }
        let valid = [before, after].first { Double(zone.secondsFromGMT(for: wall - $0)) == $0 }
        return wall - (valid ?? before)
    }

    package func zone(on day: Day) -> TimeZone {
        changes.isEmpty
            ? timeZone : changes.filter { $0.key <= day }.max { $0.key < $1.key }?.value ?? timeZone
    }

    package func zone(at date: Date) -> TimeZone {
        changes.isEmpty
            ? timeZone
            : changes.filter { start(of: $0.key) <= date }.max { $0.key < $1.key }?.value
                ?? timeZone
    }

    /// What clocks show at a moment.
    package func wallClock(at date: Date) -> (day: Day, seconds: Double, offset: Int) {
        let date = date.clampedToCalendar
        let offset = zone(at: date).secondsFromGMT(for: date)
        let wall = date.seconds + Double(offset)
        let days = (wall / 86400).rounded(.down)
        return (Day(number: Int(days) + Date.referenceDayNumber), wall - days * 86400, offset)
    }
}

extension Date {
    /// 2001-01-01. Moments are kept as seconds from it, as `Date` keeps them, so they come back bit for bit.
    static let referenceDayNumber = 11_323

    /// The moments that a sample may have: the years 1 to 9999, less a margin for time zones.
    @inlinable package static var calendarSeconds: ClosedRange<Double> {
        -63_113_731_200...252_423_820_800
    }
    package static let calendarRange =
        Date(seconds: calendarSeconds.lowerBound)...Date(seconds: calendarSeconds.upperBound)

    @inlinable package init(seconds: Double) { self.init(timeIntervalSinceReferenceDate: seconds) }
    @inlinable package var seconds: Double { timeIntervalSinceReferenceDate }

    package init(utcMidnightOf day: Day) {
        self.init(seconds: Double(day.number - Self.referenceDayNumber) * 86400)
    }

    package var wholeSecond: Date { Date(seconds: seconds.rounded(.down)) }

    package var clampedToCalendar: Date {
        seconds.isNaN
            ? Self.calendarRange.lowerBound
            : min(max(self, Self.calendarRange.lowerBound), Self.calendarRange.upperBound)
    }
}
