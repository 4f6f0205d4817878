import Foundation

extension HealthCalendar {
    package static let utc = HealthCalendar(timeZone: .gmt)

    /// ISO 8601 with the zone's offset: `2024-05-01T08:30:00+09:00`. A fraction is written only where there is one.
    package func isoText(_ date: Date) -> String { text(date, beforeTime: "T", beforeOffset: nil, inOffset: ":") }

    /// As Apple's export writes it: `2024-05-01 08:30:00 +0900`.
    package func exportText(_ date: Date) -> String { text(date, beforeTime: " ", beforeOffset: " ", inOffset: nil) }

    /// `08:30`.
    package func clockText(_ date: Date) -> String {
        let minutes = Int(wallClock(at: date).seconds) / 60
        return "\((minutes / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))"
    }

    /// `2024-05-01 08:30`.
    package func shortText(_ date: Date) -> String { "\(wallClock(at: date).day) \(clockText(date))" }

    private func text(
        _ date: Date, beforeTime: Unicode.Scalar, beforeOffset: Unicode.Scalar?, inOffset: Unicode.Scalar?
    ) -> String {
        let date = date.clampedToCalendar
        // Local mean times have offsets with seconds, which ISO 8601 cannot write.
        let offset = wallClock(at: date).offset / 60 * 60
        let wall = Int(date.wholeSecond.seconds) + offset
        let days = wall.flooredDivision(by: 86400)
        let seconds = wall - days * 86400
        let (year, month, day) = Day(number: days + Date.referenceDayNumber).components
        // Exports write millions of these, and joining small strings would take most of their time.
        return String(unsafeUninitializedCapacity: 36) { bytes in
            var count = 0
            func put(_ byte: UInt8?) {
                guard let byte else { return }
                bytes[count] = byte
                count += 1
            }
            func put(pair: Int, then separator: Unicode.Scalar? = nil) {
                put(UInt8(48 + pair / 10))
                put(UInt8(48 + pair % 10))
                put(separator.map(UInt8.init(ascii:)))
            }
            put(pair: year / 100)
            put(pair: year % 100, then: "-")
            put(pair: month, then: "-")
            put(pair: day, then: beforeTime)
            put(pair: seconds / 3600, then: ":")
            put(pair: seconds / 60 % 60, then: ":")
            put(pair: seconds % 60)
            for byte in Self.fractionText(of: date).utf8 { put(byte) }
            put(beforeOffset.map(UInt8.init(ascii:)))
            put(UInt8(ascii: offset < 0 ? "-" : "+"))
            put(pair: abs(offset) / 3600, then: inOffset)
            put(pair: abs(offset) / 60 % 60)
            return count
        }
    }

    /// The fewest digits, in threes, that read back as the same moment.
    private static func fractionText(of date: Date) -> String {
        let whole = date.wholeSecond.seconds
        guard date.seconds > whole else { return "" }
        for (digits, scale) in [(3, 1e3), (6, 1e6), (9, 1e9)] {
            let count = min(((date.seconds - whole) * scale).rounded(), scale - 1)
            if digits == 9 || whole + count / scale == date.seconds { return "." + Int(count).padded(to: digits) }
        }
        return ""
    }

    /// Reads a moment that a person typed: ISO 8601, `now`, `today`, `yesterday`, `08:30`, or a time ago (`7d`).
    /// - Parameter asEnd: Whether a bare date means the end of that day and not its start.
    package func moment(_ text: String, now: Date, asEnd: Bool = false) throws -> Date {
        let word = text.lowercased()
        let today = day(of: now)
        func edge(of day: Day) -> Date { start(of: asEnd ? day + 1 : day).clampedToCalendar }
        if word == "now" { return now }
        if let shift = ["today": 0, "yesterday": -1, "tomorrow": 1][word] { return edge(of: today + shift) }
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
        guard let stamp = Timestamp(text) ?? (text.contains(":") ? Timestamp("\(today) \(text)") : nil) else {
            throw HealthError(
                .invalid,
                "“\(text)” is not a moment. Write 2024-05-01, 2024-05-01T08:30, 08:30, today, yesterday or 7d.")
        }
        return stamp.time == nil ? edge(of: stamp.day) : stamp.date(in: self).clampedToCalendar
    }
}
