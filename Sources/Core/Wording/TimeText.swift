import Foundation
import HealthCore

extension HealthCalendar {
    /// `08:30`.
    package func clockText(_ date: Date) -> String {
        let minutes = Int(wallClock(at: date).seconds) / 60
        return "\((minutes / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))"
    }

    /// `2024-05-01 08:30`.
    package func shortText(_ date: Date) -> String {
        "\(wallClock(at: date).day) \(clockText(date))"
    }

    /// Reads a moment that a person typed: ISO 8601, `now`, `today`, `yesterday`, `08:30`, or a time ago (`7d`).
    /// - Parameter asEnd: Whether a bare date means the end of that day and not its start.
    package func moment(_ text: String, now: Date, asEnd: Bool = false) throws -> Date {
        let word = text.lowercased()
        let today = day(of: now)
        func edge(of day: Day) -> Date { start(of: asEnd ? day + 1 : day).clampedToCalendar }
        if word == "now" { return now }
        if let shift = ["today": 0, "yesterday": -1, "tomorrow": 1][word] {
            return edge(of: today + shift)
        }
        if let count = UInt16(word.dropLast()).map(Int.init) {
            switch word.last {
            case "m": return now - Double(count * 60)
            case "h": return now - Double(count * 3600)
            case "d": return edge(of: today - count)
            case "w": return edge(of: today - count * 7)
            case "y": return edge(of: today.adding(months: -12 * count))
            default: break
            }
        }
        guard
            let stamp = Timestamp(text)
                ?? (text.contains(":") ? Timestamp("\(today) \(text)") : nil)
        else {
            throw HealthError(
                .invalid,
                "“\(text)” is not a moment. Write 2024-05-01, 2024-05-01T08:30, 08:30, today, yesterday or 7d."
            )
        }
        return stamp.time == nil ? edge(of: stamp.day) : stamp.date(in: self).clampedToCalendar
    }
}

extension TimeZone {
    /// Reads a zone's name (`Asia/Tokyo`, `UTC`) or a fixed offset (`+09:00`).
    package init(named name: String) throws {
        if let offset = Timestamp.offset(in: name), let zone = TimeZone(secondsFromGMT: offset) {
            self = zone
        } else if let zone = TimeZone(identifier: name) {
            self = zone
        } else {
            let hint = name.suggestion(from: TimeZone.knownTimeZoneIdentifiers)
            throw HealthError(
                .invalid,
                "There is no time zone “\(name)”.\(hint.isEmpty ? " Write one like Asia/Tokyo or +09:00." : hint)"
            )
        }
    }

    /// The name that `init(named:)` reads.
    package var name: String {
        if identifier == "GMT" { return "UTC" }
        let isFixed = identifier.hasPrefix("GMT+") || identifier.hasPrefix("GMT-")
        return isFixed ? Timestamp.text(offset: secondsFromGMT(for: Date(seconds: 0))) : identifier
    }
}
