import Foundation

/// A moment as a file or a person writes it.
///
/// Reads ISO 8601 and its everyday relatives: a space for the `T`, slashes in a date that starts
/// with the year, no seconds, a 12-hour clock, an offset with or without a colon, and the compact
/// form of iOS 8. An export has millions of them, which is too many for `DateFormatter`.
package struct Timestamp: Equatable, Sendable {
    package var day: Day
    /// Seconds after midnight, or nil for a bare date.
    package var time: Double?
    /// Seconds east of UTC, where the text says.
    package var offset: Int?

    package init?(_ text: String) {
        var text = text
        let parsed = text.withUTF8 { Timestamp(UnsafeRawBufferPointer($0)) }
        guard let parsed else { return nil }
        self = parsed
    }

    package init?(_ bytes: UnsafeRawBufferPointer) {
        var scanner = TimestampScanner(bytes)
        scanner.skipSpaces()
        guard let day = scanner.day() else { return nil }
        self.day = day
        if !scanner.take("T") {
            scanner.skipSpaces()
        }
        if scanner.isAtEnd { return }
        guard let time = scanner.timeOfDay() else { return nil }
        self.time = time
        offset = scanner.offset()
        scanner.skipSpaces()
        guard scanner.isAtEnd else { return nil }
    }

    /// The moment, where the text has an offset.
    package var date: Date? {
        guard let offset else { return nil }
        return Date(utcMidnightOf: day) + ((time ?? 0) - Double(offset))
    }

    /// The moment, in the calendar's zone where the text has no offset.
    package func date(in calendar: HealthCalendar) -> Date {
        date ?? calendar.date(on: day, secondsAfterMidnight: time ?? 0)
    }

    /// Reads a text that is only an offset, such as `+09:00`.
    package static func offset(in text: String) -> Int? {
        Array(text.utf8).withUnsafeBytes { bytes in
            var scanner = TimestampScanner(bytes)
            let offset = scanner.offset()
            return scanner.isAtEnd ? offset : nil
        }
    }

    /// `+09:00`.
    package static func text(offset: Int) -> String {
        let sign = offset < 0 ? "-" : "+"
        return sign + ClockReading(seconds: abs(offset)).hoursAndMinutesText
    }
}
