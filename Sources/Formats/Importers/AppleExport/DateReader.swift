import Foundation
import HealthCore

/// Reads an export's dates as seconds since 2001, with a fast path for `2024-05-01 08:30:00 +0900`.
package struct DateReader {
    /// The offset of the last date read.
    private(set) var offset = 0
    /// The date and the offset of the last moment, as raw words, and the seconds at its midnight.
    private var last: (date: UInt64, day: UInt32, zone: UInt64, midnight: Double) = (0, 0, 0, .nan)

    package init() {}

    @inline(__always)
    package mutating func read(_ text: Bytes) -> Double? {
        guard text.count == 25, text.loadUnaligned(as: UInt64.self) == last.date,
            text.loadUnaligned(fromByteOffset: 7, as: UInt32.self) == last.day,
            Self.zoneWord(text) == last.zone, let time = Self.secondsOfDay(text)
        else { return readAfresh(text) }
        return last.midnight + time
    }

    private mutating func readAfresh(_ text: Bytes) -> Double? {
        guard let stamp = Timestamp(text), let seconds = stamp.date?.seconds else { return nil }
        offset = stamp.offset ?? 0
        last.date = 0
        if text.count == 25, text[19] == 0x20, text[20] < UInt8(ascii: "0"),
            let time = Self.secondsOfDay(text),
            time == stamp.time
        {
            last = (
                text.loadUnaligned(as: UInt64.self),
                text.loadUnaligned(fromByteOffset: 7, as: UInt32.self),
                Self.zoneWord(text), seconds - time
            )
        }
        return seconds
    }

    /// The last six bytes.
    @inline(__always)
    private static func zoneWord(_ text: Bytes) -> UInt64 {
        text.loadUnaligned(fromByteOffset: 17, as: UInt64.self).littleEndian >> 16
    }

    /// Checks and converts the eight bytes of `08:30:00` at once.
    @inline(__always)
    private static func secondsOfDay(_ text: Bytes) -> Double? {
        let digits =
            text.loadUnaligned(fromByteOffset: 11, as: UInt64.self).littleEndian
            ^ 0x3030_3A30_303A_3030
        // Adding carries into a byte's top bit where a digit is above its limit or a colon is something else.
        guard (digits | (digits &+ 0x767A_7F76_7A7F_767D)) & 0x8080_8080_8080_8080 == 0 else {
            return nil
        }
        let pairs = digits &* 10 &+ digits >> 8
        let (hours, minutes, seconds) = (
            Int(pairs & 0xFF), Int(pairs >> 24 & 0xFF), Int(pairs >> 48 & 0xFF)
        )
        return hours < 24 ? Double(hours * 3600 + minutes * 60 + seconds) : nil
    }
}
