import HealthCore

/// A date such as `2024-05-01 08:30:00 +0900`, of which only the time of day has been read.
///
/// That is all it takes where the rest is the same as in a date that was read in full.
struct UsualDate {
    /// The raw bytes, without the time of day.
    struct DayAndZone: Equatable {
        /// `2024-05-`
        let yearAndMonth: UInt64
        /// `-01 `
        let day: UInt32
        /// ` +0900`
        let zone: UInt64
    }

    /// Places in the usual form.
    private enum Layout {
        static var day: Int { 7 }
        static var time: Int { 11 }
        static var zone: Int { 19 }
        static var length: Int { 25 }
    }

    let dayAndZone: DayAndZone
    /// In seconds after midnight.
    let time: Double

    @inline(__always)
    init?(_ text: Bytes) {
        guard Self.hasUsualZone(text), let time = Self.secondsOfDay(in: text) else { return nil }
        self.time = time
        dayAndZone = Self.dayAndZone(of: text)
    }

    @inline(__always)
    private static func hasUsualZone(_ text: Bytes) -> Bool {
        guard text.count == Layout.length, text[Layout.zone] == ASCII.space else { return false }
        let sign = text[Layout.zone + 1]
        return sign == UInt8(ascii: "+") || sign == UInt8(ascii: "-")
    }

    @inline(__always)
    private static func dayAndZone(of text: Bytes) -> DayAndZone {
        let lastWordStart = Layout.length - MemoryLayout<UInt64>.size
        let lastWord = text.loadUnaligned(fromByteOffset: lastWordStart, as: UInt64.self)
        let bitsBeforeZone = (Layout.zone - lastWordStart) * UInt8.bitWidth
        return DayAndZone(
            yearAndMonth: text.loadUnaligned(as: UInt64.self),
            day: text.loadUnaligned(fromByteOffset: Layout.day, as: UInt32.self),
            zone: lastWord.littleEndian >> bitsBeforeZone)
    }

    /// Checks and converts the eight bytes of `08:30:00` at once. The first is the word's lowest.
    @inline(__always)
    private static func secondsOfDay(in text: Bytes) -> Double? {
        // "00:00:00". Taking it away leaves each digit's value, and zero for each colon.
        let midnight: UInt64 = 0x3030_3A30_303A_3030
        // 0x7F less the largest value in each place: 2, 9, colon, 5, 9, colon, 5, 9.
        let headroom: UInt64 = 0x767A_7F76_7A7F_767D
        let topBits = UInt64(everyByte: 0x80)

        let word = text.loadUnaligned(fromByteOffset: Layout.time, as: UInt64.self).littleEndian
        let digits = word ^ midnight
        // A byte above its largest value reaches its top bit once the headroom is added.
        guard (digits | (digits &+ headroom)) & topBits == 0 else { return nil }

        // Each byte becomes ten times itself plus the next.
        let pairs = digits &* 10 &+ digits >> UInt8.bitWidth
        let hours = pairs.byte(at: 0)
        let minutes = pairs.byte(at: 3)
        let seconds = pairs.byte(at: 6)
        guard hours < 24 else { return nil }
        return Double(hours * Int(Seconds.perHour) + minutes * Int(Seconds.perMinute) + seconds)
    }
}

extension UInt64 {
    @inline(__always)
    fileprivate func byte(at index: Int) -> Int {
        Int(UInt8(truncatingIfNeeded: self >> (index * UInt8.bitWidth)))
    }
}
