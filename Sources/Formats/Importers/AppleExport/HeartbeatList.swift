import HealthCore

/// The beats of one heart-rate-variability record.
///
/// Their times have no date, and are in the phone's language and in the zone it was in at the
/// time. But zones differ by whole quarters of an hour and a list lasts about a minute, so minutes
/// and seconds alone place them.
struct HeartbeatList {
    private static let beatLimit = 100_000
    private static let quarterHour = 15 * Seconds.perMinute
    /// How far before the beat above it, or the record's start, a beat may be.
    private static let tolerance = Seconds.perMinute

    private var beats: [Heartbeat] = []

    var isEmpty: Bool { beats.isEmpty }

    mutating func removeAll() -> [Heartbeat] {
        defer { beats = [] }
        return beats
    }

    mutating func add(rate: Bytes, clock: Bytes, recordStart: Double) {
        guard beats.count < Self.beatLimit, let rate = rate.number,
            let time = ClockTime(XMLText.decode(clock)).secondsAfterHour
        else { return }
        // Of the offsets that fit the clock, a quarter of an hour apart, take the first possible.
        let earliest = (beats.last?.offset ?? 0) - Self.tolerance
        let gap = time - recordStart.truncatingRemainder(dividingBy: Self.quarterHour) - earliest
        let wholeQuarters = (gap / Self.quarterHour).rounded(.down)
        let offset = earliest + gap - wholeQuarters * Self.quarterHour
        let milliseconds = (offset * 1000).rounded()
        beats.append(Heartbeat(offset: milliseconds / 1000, beatsPerMinute: rate))
    }
}

/// A time in any language: its runs of digits are the hour, minute, second and fraction.
private struct ClockTime {
    private enum Run: Int {
        case hour = 1
        case minute
        case second
        case fraction
    }

    /// A fraction this fine is no clock's.
    private static let fractionScaleLimit = 1e12

    private var runCount = 0
    private var minute = 0.0
    private var second = 0.0
    private var fraction = 0.0
    private var fractionScale = 1.0

    init(_ text: String) {
        var isInRun = false
        for scalar in text.unicodeScalars {
            guard let digit = Self.digit(scalar) else {
                isInRun = false
                continue
            }
            if !isInRun { runCount += 1 }
            isInRun = true
            append(digit)
        }
    }

    var secondsAfterHour: Double? {
        // A leap second is 60.
        guard runCount >= Run.second.rawValue, minute < 60, second <= 60,
            fractionScale < Self.fractionScaleLimit
        else { return nil }
        return minute * Seconds.perMinute + second + fraction / fractionScale
    }

    private mutating func append(_ digit: Double) {
        switch Run(rawValue: runCount) {
        case .minute:
            minute = minute * 10 + digit
        case .second:
            second = second * 10 + digit
        case .fraction:
            fraction = fraction * 10 + digit
            fractionScale *= 10
        case .hour, nil:
            break
        }
    }

    private static func digit(_ scalar: Unicode.Scalar) -> Double? {
        if scalar.isASCII {
            return ASCII.digit(UInt8(scalar.value)).map(Double.init)
        }
        return scalar.properties.numericType == .decimal ? scalar.properties.numericValue : nil
    }
}
