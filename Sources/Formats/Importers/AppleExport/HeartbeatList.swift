import HealthCore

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
        guard let rate = rate.number, let seconds = Self.secondsAfterHour(clock),
            beats.count < 100_000
        else { return }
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
