import HealthCore
import HealthJSON
import ImportSupport

/// Keeps one record live of a workout that several apps or files have, each with slightly other
/// times. `WorkoutRecord` chooses it. The others wait as duplicates, and come back if its import is
/// undone.
struct DuplicateWorkouts {
    /// A workout's row or its distance's, and the kind of file that it came in.
    private struct Entry {
        let row: SampleRow
        let origin: Series.Origin
        let trust: Int
        /// For a distance, its workout's ``MetadataKey/multisport``.
        var multisport: MetadataValue?

        func repeats(_ other: Entry) -> Bool {
            let areOfOneFile = multisport != nil && multisport == other.multisport
            let areOtherSessions = areOfOneFile && row.start != other.row.start
            return !areOtherSessions && row.isMostlyWithin(other.row)
        }
    }

    private let transaction: Transaction
    private let newRowsWereShown: Bool

    /// - Parameter newRowsWereShown: True where they are another store's, which has judged them.
    init(_ transaction: Transaction, newRowsWereShown: Bool = false) {
        self.transaction = transaction
        self.newRowsWereShown = newRowsWereShown
    }

    /// - Parameter starts: Where anything has changed, so that a sync need not look at all history.
    /// - Returns: How many live records turned out to be duplicates.
    @discardableResult
    func resolve(around starts: ClosedRange<Double> = .allTime) throws -> Int {
        guard let type = try transaction.storedType(.workout) else { return 0 }
        let workouts = try entries(among: rows(of: type, around: starts), of: type)
        var duplicates: Set<SampleRow.Key> = []
        for group in Self.overlappingGroups(of: workouts) where group.count > 1 {
            let found = WorkoutRecord.duplicates(among: try group.map(record(of:)))
            duplicates.formUnion(found.map(\.row.key))
        }
        try mark(duplicates, among: workouts, of: type)
        try resolveDistances(of: workouts)
        return workouts.count { $0.row.isLive && duplicates.contains($0.row.key) }
    }

    /// The rows near a stretch of time, with all that overlap them in turn.
    private func rows(of type: StoredType, around starts: ClosedRange<Double>) throws -> [SampleRow]
    {
        guard starts != .allTime else { return try transaction.rows(of: type) }
        var span = starts.lowerBound...starts.upperBound + Seconds.perDay
        while true {
            let rows = try transaction.rows(of: type, touching: span, where: .always)
            let real = rows.filter { $0.duration < WorkoutRecord.longestWorkout }
            let first = real.map(\.start).reduce(span.lowerBound, min)
            let last = real.map(\.end).reduce(span.upperBound, max)
            if first...last == span { return real }
            span = first...last
        }
    }

    private func record(of entry: Entry) throws -> WorkoutRecord {
        let row = entry.row
        var workout = Workout(json: try transaction.detailJSON(withID: row.detailID)["workout"])
        if !row.hasDetail {
            workout.activity = WorkoutActivity(rawValue: Int(exactly: row.value) ?? 0)
        }
        return WorkoutRecord(
            row: row, origin: entry.origin, trust: entry.trust, workout: workout,
            metadata: try transaction.metadata(of: row),
            wasShown: try row.isLive && (newRowsWereShown || row.firstBatch != transaction.batch()))
    }

    /// An activity file also brings its workout's distance as a sample. That is a duplicate where a
    /// better file has it, or where the phone has both the workout and distance for its time.
    private func resolveDistances(of workouts: [Entry]) throws {
        guard let type = try transaction.storedType(.distanceWalkingRunning) else { return }
        let distances = try activityFileDistances(of: workouts, type: type)
        var duplicates = Set(Self.overlappingGroups(of: distances).flatMap(Self.lesserDistances))

        let phoneWorkouts = workouts.filter { !$0.origin.isActivityFile }
        let fileSeries = try transaction.lookups.series(of: type).ids { $0.origin.isActivityFile }
        let isPhoneDistance: SQL = "\(SampleRow.isLive) AND series NOT IN \(fileSeries)"
        for entry in distances {
            let distance = entry.row
            let phoneHasWorkout = phoneWorkouts.contains {
                $0.trust >= entry.trust && distance.isMostlyWithin($0.row)
            }
            guard phoneHasWorkout else { continue }
            let phoneDistances = try transaction.rows(
                of: type, touching: distance.start...distance.end, where: isPhoneDistance)
            if !phoneDistances.isEmpty { duplicates.insert(distance.key) }
        }
        try mark(duplicates, among: distances, of: type)
    }

    /// Such a distance starts when its workout does.
    private func activityFileDistances(of workouts: [Entry], type: StoredType) throws -> [Entry] {
        let byStart = Dictionary(
            grouping: workouts.filter(\.origin.isActivityFile), by: \.row.start)
        var distances: [Entry] = []
        for (start, workouts) in byStart.sorted(by: { $0.key < $1.key }) {
            let marks = try workouts.compactMap {
                try transaction.metadata(of: $0.row)[MetadataKey.multisport]
            }
            let rows = try transaction.rows(of: type, startingAt: start)
            for var entry in try entries(among: rows, of: type) where entry.origin.isActivityFile {
                entry.multisport = marks.first
                distances.append(entry)
            }
        }
        return distances
    }

    /// All files are one source, so distances that overlap would add up. The better kind of file
    /// stays, then the longer record, unless that is only a small part of another.
    private static func lesserDistances(among distances: [Entry]) -> [SampleRow.Key] {
        let bestFirst = distances.sorted { left, right in
            (left.trust, left.origin.precedence, left.row.duration, right.row.tag)
                > (right.trust, right.origin.precedence, right.row.duration, left.row.tag)
        }
        var kept: [Entry] = []
        var lesser: [Entry] = []
        for entry in bestFirst where entry.row.duration < WorkoutRecord.longestWorkout {
            if kept.contains(where: entry.repeats) {
                lesser.append(entry)
            } else {
                lesser += kept.filter { $0.trust == entry.trust && $0.repeats(entry) }
                kept.append(entry)
            }
        }
        return lesser.map(\.row.key)
    }

    /// A deleted workout still takes part, or deleting it would bring its duplicate to light.
    private func entries(among rows: [SampleRow], of type: StoredType) throws -> [Entry] {
        let seriesTable = try transaction.lookups.series(of: type)
        return try rows.filter(\.state.isOfRecordedWorkout).map { row in
            let series = try seriesTable.withID(row.seriesID).series
            return Entry(row: row, origin: series.origin, trust: series.trust)
        }
    }

    private func mark(
        _ duplicates: Set<SampleRow.Key>, among entries: [Entry], of type: StoredType
    ) throws {
        for row in entries.map(\.row) where row.state != .deleted {
            let state: SampleRow.State = duplicates.contains(row.key) ? .duplicate : .live
            if state != row.state { try transaction.writer(for: type).mark(row, as: state) }
        }
    }

    /// - Parameter entries: In order of start.
    private static func overlappingGroups(of entries: [Entry]) -> [[Entry]] {
        var groups: [[Entry]] = []
        var end = -Double.infinity
        for entry in entries {
            if entry.row.start > end { groups.append([]) }
            groups[groups.count - 1].append(entry)
            let isMistake = entry.row.duration >= WorkoutRecord.longestWorkout
            end = max(end, isMistake ? entry.row.start : entry.row.end)
        }
        return groups
    }
}
