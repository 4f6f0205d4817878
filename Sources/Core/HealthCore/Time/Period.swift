import Foundation

/// How a span of time is cut into intervals: a length, and a moment where one interval starts.
///
/// ```swift
/// Period.day                                  // from midnight
/// Period.week.anchored(at: mondayAtThree)     // weeks that begin on Monday at 03:00
/// Period.minutes(15)
/// ```
///
/// Days and longer periods are calendar arithmetic, so they keep their clock time across daylight-saving changes.
public struct Period: Hashable, Sendable {
    /// The most intervals that one query may have. A century of hours fits.
    private static let intervalLimit = 1_000_000

    private var months = 0
    private var days = 0
    private var seconds = 0.0
    private var anchor: Date?

    /// Clock hours.
    public static let hour = hours(1)
    /// Days from midnight.
    public static let day = days(1)
    /// Weeks from Monday.
    public static let week = days(7)
    /// Calendar months.
    public static let month = months(1)
    /// Calendar years.
    public static let year = months(12)

    /// A number of minutes.
    public static func minutes(_ count: Int) -> Period { Period(seconds: Double(count) * 60) }
    /// A number of hours.
    public static func hours(_ count: Int) -> Period { Period(seconds: Double(count) * 3600) }
    /// A number of days.
    public static func days(_ count: Int) -> Period { Period(days: count) }
    /// A number of months.
    public static func months(_ count: Int) -> Period { Period(months: count) }

    package init(months: Int = 0, days: Int = 0, seconds: Double = 0) {
        self.months = months
        self.days = days
        self.seconds = seconds
    }

    /// The same length, with one interval starting at a moment. The moment may be before or after the data.
    public func anchored(at anchor: Date) -> Period {
        var period = self
        period.anchor = anchor.clampedToCalendar
        return period
    }

    /// The edges of the whole intervals that cover a span.
    package func edges(covering span: Range<Date>, in calendar: HealthCalendar) throws -> [Date] {
        let span = span.lowerBound.clampedToCalendar..<span.upperBound.clampedToCalendar
        let length = Double(months) * 2_629_746 + Double(days) * 86400 + seconds
        guard months >= 0, days >= 0, seconds >= 0, (1...4e11).contains(length) else {
            throw HealthError(
                .invalid, "An interval must last from a second to ten thousand years.")
        }
        guard
            span.upperBound.timeIntervalSince(span.lowerBound) / length
                <= Double(Self.intervalLimit)
        else {
            throw HealthError(
                .invalid,
                "That would be more than \(Self.intervalLimit) intervals. Ask for a shorter span or longer intervals."
            )
        }
        guard !span.isEmpty else { return [] }
        if anchor == nil, months == 0, days == 0, (86400 / seconds).rounded() == 86400 / seconds {
            return edgesWithinDays(covering: span, in: calendar)
        }
        // 2001-01-01 is a Monday, the first of a month and the first of a year.
        let origin = anchor ?? calendar.start(of: Day(year: 2001, month: 1, day: 1))
        let clock = calendar.wallClock(at: origin)
        func edge(_ index: Int) -> Date {
            guard months > 0 || days > 0, index != 0 else {
                return origin + Double(index) * seconds
            }
            let day =
                (months > 0 ? clock.day.adding(months: index * months) : clock.day) + index * days
            return calendar.date(on: day, secondsAfterMidnight: clock.seconds) + Double(index)
                * seconds
        }
        var index = Int((span.lowerBound.timeIntervalSince(origin) / length).rounded(.down))
        while edge(index) > span.lowerBound { index -= 1 }
        while edge(index + 1) <= span.lowerBound { index += 1 }
        var edges = [edge(index)]
        while let last = edges.last, last < span.upperBound {
            index += 1
            let next = edge(index)
            if next > last { edges.append(next) }
        }
        return edges
    }

    /// Counting afresh from each midnight makes hours add up to days even where clocks change by half an hour.
    private func edgesWithinDays(covering span: Range<Date>, in calendar: HealthCalendar) -> [Date]
    {
        var edges: [Date] = []
        for day in calendar.day(of: span.lowerBound)... {
            let moments = calendar.span(of: day)
            for edge in stride(
                from: moments.lowerBound.seconds, to: moments.upperBound.seconds, by: seconds)
            {
                if edge <= span.lowerBound.seconds { edges.removeAll(keepingCapacity: true) }
                edges.append(Date(seconds: edge))
                if edge >= span.upperBound.seconds { return edges }
            }
        }
        return edges
    }
}
