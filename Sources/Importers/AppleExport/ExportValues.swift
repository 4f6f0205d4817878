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
        if text.count == 25, text[19] == 0x20, text[20] < UInt8(ascii: "0"), let time = Self.secondsOfDay(text),
            time == stamp.time
        {
            last = (
                text.loadUnaligned(as: UInt64.self), text.loadUnaligned(fromByteOffset: 7, as: UInt32.self),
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
        let digits = text.loadUnaligned(fromByteOffset: 11, as: UInt64.self).littleEndian ^ 0x3030_3A30_303A_3030
        // Adding carries into a byte's top bit where a digit is above its limit or a colon is something else.
        guard (digits | (digits &+ 0x767A_7F76_7A7F_767D)) & 0x8080_8080_8080_8080 == 0 else { return nil }
        let pairs = digits &* 10 &+ digits >> 8
        let (hours, minutes, seconds) = (Int(pairs & 0xFF), Int(pairs >> 24 & 0xFF), Int(pairs >> 48 & 0xFF))
        return hours < 24 ? Double(hours * 3600 + minutes * 60 + seconds) : nil
    }
}

/// The beats of one heart-rate-variability record.
///
/// Their times have no date, and are in the phone's language and in the zone it was in at the time. But zones differ by
/// whole quarters of an hour and a list lasts about a minute, so minutes and seconds alone place them.
struct HeartbeatList {
    private var beats: [Heartbeat] = []

    var isEmpty: Bool { beats.isEmpty }

    mutating func take() -> [Heartbeat] {
        defer { beats = [] }
        return beats
    }

    mutating func add(rate: Bytes, clock: Bytes, recordStart: Double) {
        guard let rate = rate.number, let seconds = Self.secondsAfterHour(clock), beats.count < 100_000 else { return }
        let earliest = (beats.last?.offset ?? 0) - 60
        let gap = seconds - recordStart.truncatingRemainder(dividingBy: 900) - earliest
        let offset = earliest + gap - (gap / 900).rounded(.down) * 900
        beats.append(Heartbeat(offset: (offset * 1000).rounded() / 1000, beatsPerMinute: rate))
    }

    /// Takes the runs of digits, in any script, as hour, minute, second and fraction.
    private static func secondsAfterHour(_ clock: Bytes) -> Double? {
        var (minutes, seconds, fraction) = (0.0, 0.0, 0.0)
        var (count, scale, isInGroup) = (0, 1.0, false)
        for scalar in XMLText.decode(clock).unicodeScalars {
            let digit =
                scalar.isASCII
                ? (scalar.value &- 48 < 10 ? Double(scalar.value - 48) : nil)
                : scalar.properties.numericType == .decimal ? scalar.properties.numericValue : nil
            if digit != nil, !isInGroup { count += 1 }
            isInGroup = digit != nil
            guard let digit, count <= 4 else { continue }
            if count == 2 { minutes = minutes * 10 + digit }
            if count == 3 { seconds = seconds * 10 + digit }
            if count == 4 { (fraction, scale) = (fraction * 10 + digit, scale * 10) }
        }
        return count >= 3 && minutes < 60 && seconds < 61 && scale < 1e12
            ? minutes * 60 + seconds + fraction / scale : nil
    }
}

extension Device {
    /// Reads `<<HKDevice: 0x…>, name:iPhone, model:iPhone, hardware:iPhone14,2>`, with or without its first part.
    init?(exported text: String) {
        guard !text.isEmpty else { return nil }
        self.init()
        let fields = Self.fields
        var path: WritableKeyPath<Device, String?>?
        for part in (text.hasSuffix(">") ? String(text.dropLast()) : text).components(separatedBy: ", ") {
            if let field = fields.first(where: { part.hasPrefix($0.key + ":") }) {
                (self[keyPath: field.path], path) = (String(part.dropFirst(field.key.count + 1)), field.path)
            } else if part.hasPrefix("creation date:") {
                path = nil
            } else if let path {
                self[keyPath: path]? += ", " + part
            }
        }
        guard self == Device() else { return }
        if text.hasPrefix("<<HKDevice") { return nil }
        name = text
    }
}

extension Sample {
    /// A sample with the dates, source, device and metadata of an export's element. Nil where its dates are bad.
    init?(exported element: XMLTree, type: SampleType, content: Content) {
        guard let start = element.date("startDate"), let end = element.date("endDate"),
            Self.fault(start: start.seconds, end: end.seconds, value: 0) == nil
        else { return nil }
        self.init(
            type: type, content: content, start: start, end: end,
            source: Source(element["sourceName"] ?? element["source"] ?? "Unknown", version: element["sourceVersion"]),
            device: element["device"].flatMap { Device(exported: $0) }, metadata: element.metadata,
            created: element.date("creationDate"))
    }
}

extension XMLTree {
    var metadata: Metadata { Metadata(all("MetadataEntry").map { ($0["key"] ?? "", .text($0["value"] ?? "")) }) { $1 } }
}
