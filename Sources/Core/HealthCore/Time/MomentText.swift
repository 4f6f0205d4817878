import Foundation

extension HealthCalendar {
    package static let utc = HealthCalendar(timeZone: .gmt)

    /// ISO 8601 with the zone's offset: `2024-05-01T08:30:00+09:00`. A fraction is written only where there is one.
    package func isoText(_ date: Date) -> String {
        text(date, beforeTime: "T", beforeOffset: nil, inOffset: ":")
    }

    /// As Apple's export writes it: `2024-05-01 08:30:00 +0900`.
    package func exportText(_ date: Date) -> String {
        text(date, beforeTime: " ", beforeOffset: " ", inOffset: nil)
    }

    private func text(
        _ date: Date, beforeTime: Unicode.Scalar, beforeOffset: Unicode.Scalar?,
        inOffset: Unicode.Scalar?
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
            if digits == 9 || whole + count / scale == date.seconds {
                return "." + Int(count).padded(to: digits)
            }
        }
        return ""
    }
}
