import Foundation

extension Period {
    /// The most intervals that one query may have. A century of hours fits.
    package static let intervalLimit = 1_000_000
    /// The mean length of a Gregorian month, in seconds.
    private static let meanMonth = 2_629_746.0
    /// From a second to a little over ten thousand years.
    private static let allowedLengths = 1.0...4e11
    /// A Monday, the first of a month and the first of a year, so all standard periods start on it.
    private static let standardAnchor = Day(year: 2001, month: 1, day: 1)

    /// The edges of the whole intervals that cover a span.
    package func edges(covering span: Range<Date>, in calendar: HealthCalendar) throws -> [Date] {
        let span = span.lowerBound.clampedToCalendar..<span.upperBound.clampedToCalendar
        try checkSize(for: span)
        guard !span.isEmpty else { return [] }
        if anchor == nil, dividesDay {
            return edgesFromEachMidnight(covering: span, in: calendar)
        }
        return edgesFromAnchor(covering: span, in: calendar)
    }

    private var roughLength: TimeInterval {
        Double(months) * Self.meanMonth + Double(days) * Seconds.perDay + seconds
    }

    private var followsCalendar: Bool { months > 0 || days > 0 }

    private var dividesDay: Bool {
        let timesPerDay = Seconds.perDay / seconds
        return !followsCalendar && timesPerDay.rounded() == timesPerDay
    }

    private func checkSize(for span: Range<Date>) throws {
        guard months >= 0, days >= 0, seconds >= 0, Self.allowedLengths.contains(roughLength) else {
            throw HealthError(
                .invalid, "An interval must last from a second to ten thousand years.")
        }
        let intervalCount = span.upperBound.timeIntervalSince(span.lowerBound) / roughLength
        guard intervalCount <= Double(Self.intervalLimit) else {
            throw HealthError(
                .invalid,
                """
                That would be more than \(Self.intervalLimit) intervals. \
                Ask for a shorter span or longer intervals.
                """)
        }
    }

    private func edgesFromAnchor(covering span: Range<Date>, in calendar: HealthCalendar) -> [Date]
    {
        let origin = anchor ?? calendar.start(of: Self.standardAnchor)
        let clock = calendar.wallClock(at: origin)

        /// The edge that is so many periods after the origin.
        func edge(_ index: Int64) -> Date {
            let elapsed = Double(index) * seconds
            guard followsCalendar, index != 0 else { return origin + elapsed }
            var day = clock.day
            if months > 0 {
                day = day.adding(months: Int(index) * months)
            }
            day = day + Int(index) * days
            return calendar.date(on: day, secondsAfterMidnight: clock.seconds) + elapsed
        }

        // Months and days vary in length, so the estimate of the first edge is then corrected.
        var index = Int64((span.lowerBound.timeIntervalSince(origin) / roughLength).rounded(.down))
        while edge(index) > span.lowerBound {
            index -= 1
        }
        while edge(index + 1) <= span.lowerBound {
            index += 1
        }

        var edges = [edge(index)]
        while let last = edges.last, last < span.upperBound {
            index += 1
            let next = edge(index)
            // A zone that skips a whole day gives two edges at one moment.
            if next > last {
                edges.append(next)
            }
        }
        return edges
    }

    /// Counting afresh from each midnight makes hours add up to days, even where clocks change by
    /// half an hour.
    private func edgesFromEachMidnight(covering span: Range<Date>, in calendar: HealthCalendar)
        -> [Date]
    {
        var edges: [Date] = []
        for day in calendar.day(of: span.lowerBound)... {
            let midnight = calendar.start(of: day).seconds
            let nextMidnight = calendar.start(of: day + 1).seconds
            for edge in stride(from: midnight, to: nextMidnight, by: seconds) {
                // Of the edges up to the span's start, only the last is wanted.
                if edge <= span.lowerBound.seconds {
                    edges.removeAll(keepingCapacity: true)
                }
                edges.append(Date(seconds: edge))
                if edge >= span.upperBound.seconds {
                    return edges
                }
            }
        }
        return edges
    }
}
