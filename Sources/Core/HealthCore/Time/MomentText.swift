import Foundation

extension HealthCalendar {
    /// ISO 8601 with the zone's offset: `2024-05-01T08:30:00+09:00`. A fraction is written only
    /// where there is one.
    package func isoText(_ date: Date) -> String { text(date, style: .iso) }

    /// As Apple's export writes it: `2024-05-01 08:30:00 +0900`.
    package func exportText(_ date: Date) -> String { text(date, style: .export) }

    package enum MomentStyle {
        case iso, export
    }

    func text(_ date: Date, style: MomentStyle) -> String {
        let date = date.clampedToCalendar
        // Local mean times have offsets with seconds, which ISO 8601 cannot write.
        let trueOffset = wallClock(at: date).offset
        let offset = trueOffset - trueOffset % Int(Seconds.perMinute)
        let asIfUTC = date.wholeSecond.seconds + Double(offset)
        let days = (asIfUTC / Seconds.perDay).rounded(.down)
        let day = (Date.referenceDay + Int(days)).components
        let time = ClockReading(seconds: Int(asIfUTC - days * Seconds.perDay))
        let zone = ClockReading(seconds: abs(offset))

        return ASCIIWriter.text { writer in
            writer.put(twoDigits: day.year / 100)
            writer.put(twoDigits: day.year % 100, then: "-")
            writer.put(twoDigits: day.month, then: "-")
            writer.put(twoDigits: day.day, then: style == .iso ? "T" : " ")
            writer.put(twoDigits: time.hours, then: ":")
            writer.put(twoDigits: time.minutes, then: ":")
            writer.put(twoDigits: time.seconds)
            for scalar in Self.fractionText(of: date).unicodeScalars {
                writer.put(scalar)
            }
            if style == .export {
                writer.put(" ")
            }
            writer.put(offset < 0 ? "-" : "+")
            writer.put(twoDigits: zone.hours, then: style == .iso ? ":" : nil)
            writer.put(twoDigits: zone.minutes)
        }
    }

    /// The fewest digits, in threes and at most nine, that read back as the same moment.
    private static func fractionText(of date: Date) -> String {
        let whole = date.wholeSecond.seconds
        guard date.seconds > whole else { return "" }
        var text = ""
        for digits in [3, 6, 9] {
            let scale = pow(10, Double(digits))
            let steps = min(((date.seconds - whole) * scale).rounded(), scale - 1)
            text = "." + Int(steps).padded(to: digits)
            if whole + steps / scale == date.seconds { break }
        }
        return text
    }
}

/// Writes a moment straight into a string's bytes. Exports write millions of moments, and joining
/// small strings would take most of their time.
private struct ASCIIWriter {
    /// The length of `2024-05-01 08:30:00.123456789 +0900`, and one to spare.
    private static let capacity = 36

    private let bytes: UnsafeMutableBufferPointer<UInt8>
    private var count = 0

    static func text(_ write: (inout ASCIIWriter) -> Void) -> String {
        String(unsafeUninitializedCapacity: capacity) { bytes in
            var writer = ASCIIWriter(bytes: bytes)
            write(&writer)
            return writer.count
        }
    }

    mutating func put(_ scalar: Unicode.Scalar) {
        put(byte: UInt8(ascii: scalar))
    }

    mutating func put(twoDigits number: Int, then separator: Unicode.Scalar? = nil) {
        put(byte: UInt8(ascii: "0") + UInt8(number / 10))
        put(byte: UInt8(ascii: "0") + UInt8(number % 10))
        if let separator {
            put(separator)
        }
    }

    private mutating func put(byte: UInt8) {
        bytes[count] = byte
        count += 1
    }
}
