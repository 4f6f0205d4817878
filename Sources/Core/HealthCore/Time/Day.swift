import Foundation

/// A date in the Gregorian calendar, with no time and no zone.
///
/// ```swift
/// let day = Day(year: 2024, month: 5, day: 1)
/// day + 7   // 2024-05-08
/// ```
public struct Day: Hashable, Strideable, Sendable, CustomStringConvertible {
    package static let perWeek = 7
    package static let monthsPerYear = 12
    /// The years that a written date may have.
    package static let years = 1...9999

    /// Days since 1970-01-01.
    package let number: Int

    package init(number: Int) { self.number = number }

    /// Makes a date. A month or day out of range carries over, so month 13 is next January.
    public init(year: Int, month: Int, day: Int) {
        let months = year * Self.monthsPerYear + month - MarchYear.firstMonth
        let marchYear = months.flooredDivision(by: Self.monthsPerYear)
        let monthsSinceMarch = months - marchYear * Self.monthsPerYear
        let firstOfMonth = MarchYear.start(marchYear) + MarchYear.days(inFirst: monthsSinceMarch)
        number = firstOfMonth + day - 1
    }

    /// Reads `2024-05-01`. Fails for a date that does not exist.
    public init?(_ text: String) {
        let parts = text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        let numbers = parts.compactMap { UInt16(Substring($0)) }.map(Int.init)
        guard parts.map(\.count) == [4, 2, 2], numbers.count == parts.count else { return nil }
        self.init(validYear: numbers[0], month: numbers[1], day: numbers[2])
    }

    /// Fails for a date that does not exist.
    package init?(validYear year: Int, month: Int, day: Int) {
        let shortestMonth = 28
        let longestMonth = 31
        guard Self.years.contains(year), (1...Self.monthsPerYear).contains(month),
            (1...longestMonth).contains(day)
        else { return nil }
        self.init(year: year, month: month, day: day)
        if day > shortestMonth, self >= Day(year: year, month: month + 1, day: 1) {
            return nil
        }
    }

    /// The year, the month (1 to 12) and the day of the month.
    public var components: (year: Int, month: Int, day: Int) {
        let marchYear = MarchYear.containing(number)
        let daysSinceMarch = number - MarchYear.start(marchYear)
        let monthsSinceMarch = MarchYear.wholeMonths(in: daysSinceMarch)
        let day = daysSinceMarch - MarchYear.days(inFirst: monthsSinceMarch) + 1
        let month = monthsSinceMarch + MarchYear.firstMonth
        if month > Self.monthsPerYear {
            return (marchYear + 1, month - Self.monthsPerYear, day)
        }
        return (marchYear, month, day)
    }

    /// The date as `2024-05-01`.
    public var description: String {
        let date = components
        return "\(date.year.padded(to: 4))-\(date.month.padded(to: 2))-\(date.day.padded(to: 2))"
    }

    /// The day that many days later.
    public func advanced(by days: Int) -> Day { Day(number: number + days) }

    /// How many days later the other one is.
    public func distance(to other: Day) -> Int { other.number - number }

    /// Orders days in time.
    public static func < (left: Day, right: Day) -> Bool { left.number < right.number }

    /// Whether the dates are the same.
    public static func == (left: Day, right: Day) -> Bool { left.number == right.number }

    /// The day that many days later.
    public static func + (day: Day, days: Int) -> Day { day.advanced(by: days) }

    /// The day that many days earlier.
    public static func - (day: Day, days: Int) -> Day { day.advanced(by: -days) }
}

// MARK: - Weeks, months and years

extension Day {
    /// 1969-12-29.
    private static let someMonday = Day(number: -3)

    /// 0 for Monday, up to 6 for Sunday.
    package var daysSinceMonday: Int {
        let days = Self.someMonday.distance(to: self)
        return days - days.flooredDivision(by: Self.perWeek) * Self.perWeek
    }

    package var monday: Day { self - daysSinceMonday }
    package var firstOfMonth: Day { self - (components.day - 1) }
    package var firstOfYear: Day { Day(year: components.year, month: 1, day: 1) }

    /// From Monday to Sunday.
    package var week: ClosedRange<Day> { monday...monday + (Self.perWeek - 1) }
    package var month: ClosedRange<Day> { firstOfMonth...firstOfMonth.adding(months: 1) - 1 }
    package var year: ClosedRange<Day> { firstOfYear...firstOfYear.adding(years: 1) - 1 }
    /// The seven days that end with this one.
    package var pastWeek: ClosedRange<Day> { self - (Self.perWeek - 1)...self }

    /// The same day of a later month, or that month's last day.
    package func adding(months: Int) -> Day {
        let date = components
        let sameDay = Day(year: date.year, month: date.month + months, day: date.day)
        let lastDay = Day(year: date.year, month: date.month + months + 1, day: 0)
        return min(sameDay, lastDay)
    }

    package func adding(years: Int) -> Day {
        adding(months: years * Self.monthsPerYear)
    }
}

/// Arithmetic on years that begin in March. They have the leap day last, so their months follow one
/// pattern: 31, 30, 31, 30, 31 days, over and over.
///
/// Foundation's calendar is Julian before 1582, and an import works out millions of dates.
private enum MarchYear {
    static let firstMonth = 3

    private static let daysPerCommonYear = 365
    private static let monthsPerPattern = 5
    private static let daysPerPattern = 153
    /// Makes the rounding below put the longer months first.
    private static let patternPhase = 2
    private static let yearsPerCycle = 400
    private static let daysPerCycle = 146_097
    private static let epochYear = 1970
    /// From 0000-03-01 to 1970-01-01.
    private static let daysBeforeEpoch = 719_468

    /// The number of a year's 1 March.
    static func start(_ year: Int) -> Int {
        let leapDays =
            year.flooredDivision(by: 4) - year.flooredDivision(by: 100)
            + year.flooredDivision(by: yearsPerCycle)
        return year * daysPerCommonYear + leapDays - daysBeforeEpoch
    }

    static func containing(_ dayNumber: Int) -> Int {
        let meanYears = Int64(dayNumber) * Int64(yearsPerCycle) / Int64(daysPerCycle)
        var year = epochYear + Int(meanYears) + 1
        while start(year) > dayNumber {
            year -= 1
        }
        return year
    }

    static func days(inFirst months: Int) -> Int {
        (daysPerPattern * months + patternPhase) / monthsPerPattern
    }

    static func wholeMonths(in days: Int) -> Int {
        (monthsPerPattern * days + patternPhase) / daysPerPattern
    }
}

extension Int {
    package func flooredDivision(by divisor: Int) -> Int {
        let (quotient, remainder) = quotientAndRemainder(dividingBy: divisor)
        return remainder < 0 ? quotient - 1 : quotient
    }

    /// The digits, with zeros in front up to a width.
    package func padded(to width: Int) -> String {
        let digits = String(self)
        guard digits.utf8.count < width else { return digits }
        return String(repeating: "0", count: width - digits.utf8.count) + digits
    }
}
