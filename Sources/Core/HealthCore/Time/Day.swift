import Foundation

/// A date in the Gregorian calendar, with no time and no zone.
///
/// ```swift
/// let day = Day(year: 2024, month: 5, day: 1)
/// day + 7   // 2024-05-08
/// ```
public struct Day: Hashable, Strideable, Sendable, CustomStringConvertible {
    /// Days since 1970-01-01.
    package let number: Int

    package init(number: Int) { self.number = number }

    /// Makes a date. A month or day out of range carries over, so month 13 is next January.
    public init(year: Int, month: Int, day: Int) {
        // Years that begin in March put the leap day last, which makes month lengths a straight line.
        let months = year * 12 + month - 3
        let marchYear = months.flooredDivision(by: 12)
        let leapDays =
            marchYear.flooredDivision(by: 4) - marchYear.flooredDivision(by: 100)
            + marchYear.flooredDivision(by: 400)
        number =
            marchYear * 365 + leapDays + (153 * (months - marchYear * 12) + 2) / 5 + day - 719_469
    }

    /// Reads `2024-05-01`. Fails for a date that does not exist.
    public init?(_ text: String) {
        let parts = text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        let numbers = parts.compactMap { UInt16(Substring($0)) }.map(Int.init)
        guard parts.map(\.count) == [4, 2, 2], numbers.count == 3 else { return nil }
        self.init(validYear: numbers[0], month: numbers[1], day: numbers[2])
    }

    package init?(validYear year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), (1...31).contains(day) else {
            return nil
        }
        self.init(year: year, month: month, day: day)
        if day > 28, self >= Day(year: year, month: month + 1, day: 1) { return nil }
    }

    /// The year, the month (1 to 12) and the day of the month.
    public var components: (year: Int, month: Int, day: Int) {
        var year = 1970 + (number * 400).flooredDivision(by: 146_097) + 1
        while Day(year: year, month: 3, day: 1) > self { year -= 1 }
        let sinceMarch = number - Day(year: year, month: 3, day: 1).number
        let month = (5 * sinceMarch + 2) / 153
        let day = sinceMarch - (153 * month + 2) / 5 + 1
        return month < 10 ? (year, month + 3, day) : (year + 1, month - 9, day)
    }

    /// 0 for Monday, up to 6 for Sunday.
    package var daysSinceMonday: Int { number + 3 - (number + 3).flooredDivision(by: 7) * 7 }
    package var monday: Day { self - daysSinceMonday }
    package var firstOfMonth: Day { self - (components.day - 1) }
    package var firstOfYear: Day { Day(year: components.year, month: 1, day: 1) }

    /// The same day of a later month, or that month's last day.
    package func adding(months: Int) -> Day {
        let (year, month, day) = components
        return min(
            Day(year: year, month: month + months, day: day),
            Day(year: year, month: month + months + 1, day: 0))
    }

    /// The date as `2024-05-01`.
    public var description: String {
        let (year, month, day) = components
        return "\(year.padded(to: 4))-\(month.padded(to: 2))-\(day.padded(to: 2))"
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

extension Int {
    package func flooredDivision(by divisor: Int) -> Int {
        let (quotient, remainder) = quotientAndRemainder(dividingBy: divisor)
        return remainder < 0 ? quotient - 1 : quotient
    }

    package func padded(to width: Int) -> String {
        let digits = String(self)
        return digits.utf8.count >= width
            ? digits : String(repeating: "0", count: width - digits.utf8.count) + digits
    }
}
