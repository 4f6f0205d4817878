import Foundation

/// Writes many moments as ``HealthCalendar/isoText(_:)`` or ``HealthCalendar/exportText(_:)`` does.
///
/// Most are on the day of the one before, and then only the time of day has to be worked out.
package struct MomentWriter {
    /// Where the hours begin, in both styles.
    private static let placeOfTime = "2024-05-01T".utf8.count
    private static let lengthOfPart = "08:".utf8.count

    private let calendar: HealthCalendar
    private let style: HealthCalendar.MomentStyle
    /// A day with one offset throughout, in seconds since 2001.
    private var day = 0.0..<0.0
    private var textOfMidnight: [UInt8] = []

    package init(in calendar: HealthCalendar, style: HealthCalendar.MomentStyle) {
        self.calendar = calendar
        self.style = style
    }

    /// - Parameter seconds: Since 2001.
    package mutating func write(_ seconds: Double, to bytes: inout [UInt8]) {
        if !day.contains(seconds) { moveToDay(of: Date(seconds: seconds)) }
        guard day.contains(seconds), let whole = Int(exactly: seconds) else {
            bytes += calendar.text(Date(seconds: seconds), style: style).utf8
            return
        }
        let time = ClockReading(seconds: whole - Int(day.lowerBound))
        let place = bytes.count + Self.placeOfTime
        bytes += textOfMidnight
        bytes.put(twoDigits: time.hours, at: place)
        bytes.put(twoDigits: time.minutes, at: place + Self.lengthOfPart)
        bytes.put(twoDigits: time.seconds, at: place + 2 * Self.lengthOfPart)
    }

    /// Stays where it is for a day on which the clocks change, or that has a local mean time.
    private mutating func moveToDay(of date: Date) {
        let clock = calendar.wallClock(at: date)
        let midnight = Date(utcMidnightOf: clock.day) - Double(clock.offset)
        let ends = [midnight, midnight + Seconds.perDay - 1]
        guard clock.offset.isMultiple(of: Int(Seconds.perMinute)),
            ends.allSatisfy(Date.calendarRange.contains),
            ends.allSatisfy({ calendar.wallClock(at: $0).offset == clock.offset })
        else { return }
        day = midnight.seconds..<midnight.seconds + Seconds.perDay
        textOfMidnight = Array(calendar.text(midnight, style: style).utf8)
    }
}

extension [UInt8] {
    fileprivate mutating func put(twoDigits number: Int, at place: Int) {
        self[place] = UInt8(ascii: "0") + UInt8(number / 10)
        self[place + 1] = UInt8(ascii: "0") + UInt8(number % 10)
    }
}
