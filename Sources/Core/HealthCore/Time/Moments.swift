import Foundation

/// Moments are kept as seconds since 2001, as `Date` keeps them, so they come back bit for bit.
extension Date {
    /// 2001-01-01.
    static let referenceDay = Day(number: 11_323)

    /// The moments that a sample may have: the years 1 to 9999, less a margin for time zones.
    @inlinable package static var calendarSeconds: ClosedRange<Double> {
        -63_113_731_200...252_423_820_800
    }
    package static let calendarRange =
        Date(seconds: calendarSeconds.lowerBound)...Date(seconds: calendarSeconds.upperBound)

    @inlinable package init(seconds: Double) { self.init(timeIntervalSinceReferenceDate: seconds) }
    @inlinable package var seconds: Double { timeIntervalSinceReferenceDate }

    package init(utcMidnightOf day: Day) {
        self.init(seconds: Double(Self.referenceDay.distance(to: day)) * Seconds.perDay)
    }

    package var wholeSecond: Date { Date(seconds: seconds.rounded(.down)) }

    package var clampedToCalendar: Date {
        guard !seconds.isNaN else { return Self.calendarRange.lowerBound }
        return min(max(self, Self.calendarRange.lowerBound), Self.calendarRange.upperBound)
    }

    /// A moment that is still inside a span which ends at this one.
    package var justBefore: Date { self - 0.001 }
}
