import HealthCore
import ImportSupport

/// One source's record of a workout.
struct WorkoutRecord {
    /// A record this long is a mistake, and hides no other.
    static let longestWorkout = 40 * Seconds.perDay
    /// These may stand for several activities, or for any.
    private static let vagueActivities: [WorkoutActivity] = [
        .other, .swimBikeRun, .crossTraining, .mixedCardio,
    ]

    let row: SampleRow
    let origin: Series.Origin
    /// See `Series.trust`.
    let trust: Int
    let workout: Workout
    let metadata: Metadata
    /// Whether it was shown before the present change.
    let wasShown: Bool

    /// The records that are not to be shown, among some that overlap.
    static func duplicates(among records: [WorkoutRecord]) -> [WorkoutRecord] {
        var kept: [WorkoutRecord] = []
        var duplicates: [WorkoutRecord] = []
        for record in records.sorted(by: { $0.isRicher(than: $1) }) {
            if record.isMostlyCovered(by: kept.filter { $0.mayBeSame(as: record) }) {
                duplicates.append(record)
            } else {
                kept.append(record)
            }
        }
        // A rich record of a small part of a workout must not stand beside that of the whole.
        let parts = kept.filter { part in
            part.isMostlyCovered(by: kept.filter { $0.isWhole(of: part) })
        }
        return duplicates + parts
    }

    // MARK: - Which is shown

    /// What it has, from the most important to the least.
    private var merits: [Int] {
        let hasKnownActivity = workout.activity.rawValue >= 0 && workout.activity != .other
        let has = [
            // A deleted record has lost its figures, and must still keep its copies out of sight.
            row.state == .deleted, origin == .saved, workout.routePointCount > 0, hasDistance,
            wasStartedByPerson,
            hasKnownActivity, workout.energy != nil, !workout.statistics.isEmpty,
        ]
        return [trust] + has.map { $0 ? 1 : 0 } + [origin.precedence]
    }

    private func isRicher(than other: WorkoutRecord) -> Bool {
        if merits != other.merits { return other.merits.lexicographicallyPrecedes(merits) }
        if row.duration != other.row.duration { return row.duration > other.row.duration }
        return row.tag < other.row.tag
    }

    private var hasDistance: Bool { workout.distance?.quantity.value ?? 0 > 0 }

    private var wasStartedByPerson: Bool {
        metadata[MetadataKey.recordingMethod] != "automatically_recorded"
    }

    // MARK: - Which are the same

    private func mayHide(_ other: WorkoutRecord) -> Bool {
        guard trust >= other.trust else { return false }
        // A program must find what it saved, and that is no reason to lose a part of an export.
        if other.origin == .saved || (origin == .saved && other.origin == .export) { return false }
        // Deleting one of two records that were both shown is a choice of the other.
        if row.state == .deleted, other.wasShown { return false }
        let multisport = metadata[MetadataKey.multisport]
        let areOfOneFile = multisport != nil && multisport == other.metadata[MetadataKey.multisport]
        let areOtherSessions = areOfOneFile && row.start != other.row.start
        return !areOtherSessions && row.duration < Self.longestWorkout
    }

    /// Apps disagree about the activity, so two that take much the same time are the same anyway.
    private func mayBeSame(as other: WorkoutRecord) -> Bool {
        guard mayHide(other) else { return false }
        let activities = [workout.activity, other.workout.activity]
        return activities[0] == activities[1] || activities.allSatisfy(\.isOnFoot)
            || activities.contains { $0.rawValue < 0 || Self.vagueActivities.contains($0) }
            || row.isMostlyWithin(other.row)
    }

    private func isWhole(of part: WorkoutRecord) -> Bool {
        mayHide(part) && row.duration > part.row.duration
            && workout.activity == part.workout.activity && (hasDistance || !part.hasDistance)
    }

    private func isMostlyCovered(by others: [WorkoutRecord]) -> Bool {
        guard row.duration > 0 else { return others.contains { row.isMostlyWithin($0.row) } }
        var coverage = Coverage()
        for other in others.map(\.row).sorted(by: { $0.start < $1.start }) {
            coverage.append(other.start..<other.end)
        }
        return coverage.length(from: row.start, to: row.end) >= row.duration / 2
    }
}

extension Series {
    static var trustInApps: Int { 0 }

    /// A record never hides one of higher trust.
    var trust: Int {
        switch delivery.limit {
        case nil: 2
        case .phone: 1
        case .app: Self.trustInApps
        }
    }
}
