import Foundation

/// A moment as a file or a person writes it.
///
/// Reads ISO 8601 and its everyday relatives: a space for the `T`, slashes in a date that starts with the year,
/// no seconds, a 12-hour clock, an offset with or without a colon, and the compact form of iOS 8.
package struct Timestamp: Equatable, Sendable {
    package var day: Day
    /// Seconds after midnight, or nil for a bare date.
    package var time: Double?
    /// Seconds east of UTC, where the text says.
    package var offset: Int?

    package init?(_ text: String) {
        var text = text
        guard let parsed = text.withUTF8({ Timestamp(UnsafeRawBufferPointer($0)) }) else {
            return nil
        }
        self = parsed
    }

    package init?(_ bytes: UnsafeRawBufferPointer) {
        var cursor = Cursor(bytes: bytes)
        cursor.skipSpaces()
        guard let year = cursor.number(4...4) else { return nil }
        let isCompact = !cursor.takeDateSeparator()
        let width = isCompact ? 2...2 : 1...2
        guard let month = cursor.number(width), isCompact || cursor.takeDateSeparator(),
            let dayOfMonth = cursor.number(width),
            let day = Day(validYear: year, month: month, day: dayOfMonth)
        else { return nil }
        self.day = day
        if !cursor.take("T") { cursor.skipSpaces() }
        if cursor.isAtEnd { return }
        guard let time = cursor.timeOfDay(isCompact: isCompact) else { return nil }
        self.time = time
        offset = cursor.offset()
        cursor.skipSpaces()
        guard cursor.isAtEnd else { return nil }
    }

    /// The moment, where the text has an offset.
    package var date: Date? { offset.map { Date(utcMidnightOf: day) + ((time ?? 0) - Double($0)) } }

    /// The moment, in the calendar's zone where the text has no offset.
    package func date(in calendar: HealthCalendar) -> Date {
        date ?? calendar.date(on: day, secondsAfterMidnight: time ?? 0)
    }

    package static func offset(in text: String) -> Int? {
        Array(text.utf8).withUnsafeBytes { bytes in
            var cursor = Cursor(bytes: bytes)
            let offset = cursor.offset()
            return cursor.isAtEnd ? offset : nil
        }
    }

    package static func text(offset: Int) -> String {
        let minutes = abs(offset) / 60
        return
            "\(offset < 0 ? "-" : "+")\((minutes / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))"
    }
}

private struct Cursor {
    let bytes: UnsafeRawBufferPointer
    var index = 0

    var isAtEnd: Bool { index == bytes.count }
    private var digit: Int? { !isAtEnd && bytes[index] &- 48 < 10 ? Int(bytes[index] - 48) : nil }

    mutating func take(_ ascii: Unicode.Scalar) -> Bool {
        guard !isAtEnd, bytes[index] == UInt8(truncatingIfNeeded: ascii.value) else { return false }
        index += 1
        return true
    }

    mutating func takeDateSeparator() -> Bool { take("-") || take("/") }

    /// Phones put no-break spaces (U+00A0, U+202F) before AM and PM.
    mutating func skipSpaces() {
        while !isAtEnd {
            if bytes[index] <= 0x20 {
                index += 1
            } else if bytes[index] == 0xC2, bytes[index...].starts(with: [0xC2, 0xA0]) {
                index += 2
            } else if bytes[index] == 0xE2, bytes[index...].starts(with: [0xE2, 0x80, 0xAF]) {
                index += 3
            } else {
                return
            }
        }
    }

    mutating func number(_ width: ClosedRange<Int>) -> Int? {
        var (value, count) = (0, 0)
        while count < width.upperBound, let digit {
            (value, count) = (value * 10 + digit, count + 1)
            index += 1
        }
        return count >= width.lowerBound ? value : nil
    }

    mutating func timeOfDay(isCompact: Bool) -> Double? {
        guard var hour = number(1...2), take(":") || isCompact, let minute = number(2...2) else {
            return nil
        }
        var second = 0.0
        if take(":") || (isCompact && digit != nil) {
            guard let whole = number(2...2), whole <= 60 else { return nil }
            second = Double(whole) + fraction()
        }
        skipSpaces()
        if let isAfternoon = meridiem() {
            guard (1...12).contains(hour) else { return nil }
            hour = hour % 12 + (isAfternoon ? 12 : 0)
        }
        return hour < 24 && minute < 60 ? Double(hour * 3600 + minute * 60) + second : nil
    }

    private mutating func fraction() -> Double {
        guard take(".") || take(",") else { return 0 }
        var (value, scale) = (0.0, 1.0)
        while let digit {
            if scale < 1e12 { (value, scale) = (value * 10 + Double(digit), scale * 10) }
            index += 1
        }
        return value / scale
    }

    private mutating func meridiem() -> Bool? {
        let before = index
        let isAfternoon = take("P") || take("p")
        guard isAfternoon || take("A") || take("a") else { return nil }
        _ = take(".")
        guard take("M") || take("m") else {
            index = before
            return nil
        }
        _ = take(".")
        skipSpaces()
        return isAfternoon
    }

    mutating func offset() -> Int? {
        if take("Z") || take("z") { return 0 }
        let before = index
        let isWest = take("-")
        if isWest || take("+"), let hours = number(2...2), hours <= 18 {
            _ = take(":")
            if let minutes = digit == nil ? 0 : number(2...2), minutes < 60 {
                return (isWest ? -60 : 60) * (hours * 60 + minutes)
            }
        }
        index = before
        return nil
    }
}
