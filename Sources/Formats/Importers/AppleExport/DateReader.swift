import Foundation
import HealthCore

/// Reads an export's dates as seconds since 2001.
///
/// Nearly every one is a ``UsualDate`` with the day and the offset of the one before it.
package struct DateReader {
    /// The offset of the last date read.
    private(set) var offset = 0
    private(set) var hasMetBuddhistYear = false
    private var latestDay: UsualDate.DayAndZone?
    private var latestMidnight = 0.0

    package init() {}

    @inline(__always)
    package mutating func read(_ text: Bytes) -> Double? {
        guard let usual = UsualDate(text), usual.dayAndZone == latestDay else {
            return readInFull(text)
        }
        return latestMidnight + usual.time
    }

    private mutating func readInFull(_ text: Bytes) -> Double? {
        guard let stamp = stamp(text), let seconds = stamp.date?.seconds else { return nil }
        offset = stamp.offset ?? 0
        latestDay = nil
        if let usual = UsualDate(text), usual.time == stamp.time {
            latestDay = usual.dayAndZone
            latestMidnight = seconds - usual.time
        }
        return seconds
    }

    private mutating func stamp(_ text: Bytes) -> Timestamp? {
        if let plain = WrittenDate.plainStamp(text) { return plain }
        let written = WrittenDate(XMLText.decode(text))
        if written?.hadBuddhistYear == true { hasMetBuddhistYear = true }
        return written?.stamp
    }
}
