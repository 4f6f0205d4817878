import Foundation
import HealthCore

extension HealthCalendar {
    /// Reads a moment that a person typed: ISO 8601, `now`, `today`, `yesterday`, `08:30`, or a
    /// time ago (`7d`).
    /// - Parameter asEnd: Whether a bare date means the end of that day and not its start.
    package func moment(_ text: String, now: Date, asEnd: Bool = false) throws -> Date {
        switch meaning(ofWord: text.lowercased(), now: now) ?? meaning(ofStamp: text, now: now) {
        case .moment(let date):
            return date.clampedToCalendar
        case .wholeDay(let day):
            return start(of: asEnd ? day + 1 : day).clampedToCalendar
        case nil:
            throw HealthError(
                .invalid,
                """
                “\(text)” is not a moment. \
                Write 2024-05-01, 2024-05-01T08:30, 08:30, today, yesterday or 7d. \
                A range also takes 2024 or 2024-05.
                """)
        }
    }

    /// Reads an end of a range, which may also be a year (`2025`) or a month (`2025-06`).
    package func bound(_ text: String, now: Date, asEnd: Bool = false) throws -> Date {
        guard let days = Day("\(text)-01-01")?.year ?? Day("\(text)-01")?.month else {
            return try moment(text, now: now, asEnd: asEnd)
        }
        return start(of: asEnd ? days.upperBound + 1 : days.lowerBound).clampedToCalendar
    }

    private enum Meaning {
        case moment(Date)
        case wholeDay(Day)
    }

    private func meaning(ofWord word: String, now: Date) -> Meaning? {
        let today = day(of: now)
        switch word {
        case "now": return .moment(now)
        case "today": return .wholeDay(today)
        case "yesterday": return .wholeDay(today - 1)
        case "tomorrow": return .wholeDay(today + 1)
        default: break
        }
        guard let count = UInt16(word.dropLast()).map(Int.init) else { return nil }
        switch word.last {
        case "m": return .moment(now - Double(count) * Seconds.perMinute)
        case "h": return .moment(now - Double(count) * Seconds.perHour)
        case "d": return .wholeDay(today - count)
        case "w": return .wholeDay(today - count * Day.perWeek)
        case "y": return .wholeDay(today.adding(years: -count))
        default: return nil
        }
    }

    private func meaning(ofStamp text: String, now: Date) -> Meaning? {
        var stamp = Timestamp(text)
        if stamp == nil, text.contains(":") {
            // A time alone is today's.
            stamp = Timestamp("\(day(of: now)) \(text)")
        }
        guard let stamp else { return nil }
        return stamp.time == nil ? .wholeDay(stamp.day) : .moment(stamp.date(in: self))
    }
}
