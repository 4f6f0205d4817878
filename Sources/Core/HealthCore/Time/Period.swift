import Foundation

/// How a span of time is cut into intervals: a length, and a moment where one interval starts.
///
/// ```swift
/// Period.day                                  // from midnight
/// Period.week.anchored(at: mondayAtThree)     // weeks that begin on Monday at 03:00
/// Period.minutes(15)
/// ```
///
/// Days and longer periods are calendar arithmetic, so they keep their clock time across
/// daylight-saving changes.
public struct Period: Hashable, Sendable {
    let months: Int
    let days: Int
    let seconds: Double
    private(set) var anchor: Date?

    /// Clock hours.
    public static let hour = hours(1)
    /// Days from midnight.
    public static let day = days(1)
    /// Weeks from Monday.
    public static let week = days(Day.perWeek)
    /// Calendar months.
    public static let month = months(1)
    /// Calendar years.
    public static let year = months(Day.monthsPerYear)

    /// A number of minutes.
    public static func minutes(_ count: Int) -> Period {
        Period(seconds: Double(count) * Seconds.perMinute)
    }
    /// A number of hours.
    public static func hours(_ count: Int) -> Period {
        Period(seconds: Double(count) * Seconds.perHour)
    }
    /// A number of days.
    public static func days(_ count: Int) -> Period { Period(days: count) }
    /// A number of months.
    public static func months(_ count: Int) -> Period { Period(months: count) }

    package init(months: Int = 0, days: Int = 0, seconds: Double = 0) {
        self.months = months
        self.days = days
        self.seconds = seconds
    }

    /// The same length, with one interval starting at a moment. The moment may be before or after
    /// the data.
    public func anchored(at anchor: Date) -> Period {
        var period = self
        period.anchor = anchor.clampedToCalendar
        return period
    }
}
