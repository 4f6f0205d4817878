import HealthCore

public enum HKWorkoutEventType: Int, Sendable {
    case pause = 1
    case resume, lap, marker, motionPaused, motionResumed, segment, pauseOrResumeRequest
}

public final class HKWorkoutEvent: NSObject, @unchecked Sendable {
    public let type: HKWorkoutEventType
    let stored: Workout.Event

    public init(type: HKWorkoutEventType, dateInterval: DateInterval, metadata: [String: Any]?) {
        precondition(
            dateInterval.duration == 0 || type == .lap || type == .segment,
            "Only a lap or a segment has a duration.")
        self.type = type
        stored = Workout.Event(
            "\(type)", at: dateInterval.start, duration: dateInterval.duration,
            metadata: Metadata(objects: metadata))
    }

    public convenience init(type: HKWorkoutEventType, date: Date, metadata: [String: Any] = [:]) {
        self.init(
            type: type, dateInterval: DateInterval(start: date, duration: 0), metadata: metadata)
    }

    /// Nil for a kind of event that HealthKit has no case for.
    init?(_ stored: Workout.Event) {
        // Apple's enumeration is not `CaseIterable`, so ours is not either.
        let types = sequence(first: HKWorkoutEventType.pause) {
            HKWorkoutEventType(rawValue: $0.rawValue + 1)
        }
        guard let type = types.first(where: { "\($0)" == stored.kind }) else { return nil }
        self.type = type
        self.stored = stored
    }

    public var date: Date { stored.date }
    public var dateInterval: DateInterval {
        DateInterval(start: stored.date, duration: max(0, stored.duration))
    }
    public var metadata: [String: Any]? { stored.metadata.objects }
}

extension [HKWorkoutEvent] {
    func lie(within span: ClosedRange<Date>) -> Bool {
        allSatisfy { span.contains($0.date) && span.contains($0.dateInterval.end) }
    }

    /// The time between two moments, without that between each pause and its resumption.
    func activeTime(from start: Date, to end: Date) -> TimeInterval {
        var total = 0.0
        var runningSince: Date? = start
        for event in sorted(by: { $0.date < $1.date }) where event.date <= end {
            let moment = Swift.max(start, event.date)
            if event.type == .pause, let since = runningSince.take() {
                total += moment.timeIntervalSince(since)
            }
            if event.type == .resume, runningSince == nil { runningSince = moment }
        }
        if let runningSince, runningSince < end {
            total += end.timeIntervalSince(runningSince)
        }
        return total
    }
}
