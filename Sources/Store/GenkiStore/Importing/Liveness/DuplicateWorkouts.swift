import HealthCore
import ImportSupport

/// Keeps one record live of a workout that several files have, each with slightly other times.
///
/// The best record is a saved one or the export's, then the phone app's, then FIT, TCX and GPX. The
/// others wait as duplicates, and come back if its import is undone.
struct DuplicateWorkouts {
    /// One file's record of a workout, or of a workout's distance.
    private struct Record {
        let row: SampleRow
        let origin: Series.Origin

        /// The better kind of file wins, then the longer record, then the lower tag.
        func isBetter(than other: Record) -> Bool {
            if rank != other.rank { return rank > other.rank }
            if row.duration != other.row.duration { return row.duration > other.row.duration }
            return row.tag < other.row.tag
        }

        private var rank: Int { origin.isNeverDuplicate ? .max : origin.precedence }
    }

    /// A record this long is a mistake, and hides no other.
    private static let longestWorkout = 40 * Seconds.perDay

    private let transaction: Transaction

    init(_ transaction: Transaction) {
        self.transaction = transaction
    }

    /// - Returns: How many of this transaction's workouts turned out to be duplicates.
    @discardableResult
    func resolve() throws -> Int {
        guard let type = try transaction.storedType(.workout) else { return 0 }
        let series = try transaction.lookups.series(of: type).all
        if series.allSatisfy(\.series.origin.isNeverDuplicate) { return 0 }

        let workouts = try records(among: transaction.rows(of: type), of: type)
        let duplicates = Self.duplicates(among: workouts)
        try mark(duplicates, among: workouts, of: type)
        try resolveDistances(of: workouts)

        let batch = try transaction.batch()
        return workouts.map(\.row).count { row in
            row.lastBatch == batch && row.isLive && duplicates.contains(row.key)
        }
    }

    /// An activity file also brings its workout's distance as a sample. That is a duplicate where a
    /// better file has it, or where the phone has both the workout and distance for its time.
    private func resolveDistances(of workouts: [Record]) throws {
        guard let type = try transaction.storedType(.distanceWalkingRunning) else { return }
        let distances = try activityFileDistances(of: workouts, type: type)
        var duplicates = Self.duplicates(among: distances)

        let phoneWorkouts = workouts.filter { !$0.origin.isActivityFile }.map(\.row)
        let fileSeries = try transaction.lookups.series(of: type).ids { $0.origin.isActivityFile }
        let isPhoneDistance: SQL = "\(SampleRow.isLive) AND series NOT IN \(fileSeries)"
        for distance in distances.map(\.row) {
            guard phoneWorkouts.contains(where: { distance.isMostlyWithin($0) }) else { continue }
            let phoneDistances = try transaction.rows(
                of: type, touching: distance.start...distance.end, where: isPhoneDistance)
            if !phoneDistances.isEmpty { duplicates.insert(distance.key) }
        }
        try mark(duplicates, among: distances, of: type)
    }

    /// Such a distance starts when its workout does.
    private func activityFileDistances(of workouts: [Record], type: StoredType) throws -> [Record] {
        let starts = Set(workouts.filter(\.origin.isActivityFile).map(\.row.start))
        let rows = try starts.sorted().flatMap { try transaction.rows(of: type, startingAt: $0) }
        return try records(among: rows, of: type).filter(\.origin.isActivityFile)
    }

    /// A deleted workout still takes part, or deleting it would bring its duplicate to light.
    private func records(among rows: [SampleRow], of type: StoredType) throws -> [Record] {
        let seriesTable = try transaction.lookups.series(of: type)
        var records: [Record] = []
        for row in rows where row.isLive || row.state == .duplicate || row.state == .deleted {
            let origin = try seriesTable.withID(row.seriesID).series.origin
            records.append(Record(row: row, origin: origin))
        }
        return records
    }

    private func mark(
        _ duplicates: Set<SampleRow.Key>, among records: [Record], of type: StoredType
    ) throws {
        for row in records.map(\.row) where row.state != .deleted {
            let state: SampleRow.State = duplicates.contains(row.key) ? .duplicate : .live
            try transaction.writer(for: type).mark(row, as: state)
        }
    }

    /// Goes from the best record to the worst. One mostly within a kept one is a duplicate.
    private static func duplicates(among records: [Record]) -> Set<SampleRow.Key> {
        var duplicates: Set<SampleRow.Key> = []
        var keptByDay: [Int: [SampleRow]] = [:]
        for record in records.sorted(by: { $0.isBetter(than: $1) }) {
            let row = record.row
            // A rival that covers half of a workout covers its middle.
            let rivals = keptByDay[dayNumber(of: row.start + row.duration / 2), default: []]
            if !record.origin.isNeverDuplicate, rivals.contains(where: { row.isMostlyWithin($0) }) {
                duplicates.insert(row.key)
            } else if row.duration < longestWorkout {
                for day in dayNumber(of: row.start)...dayNumber(of: row.end) {
                    keptByDay[day, default: []].append(row)
                }
            }
        }
        return duplicates
    }

    /// Days serve only to find rivals quickly, so their time zone plays no part.
    private static func dayNumber(of moment: Double) -> Int {
        Int((moment / Seconds.perDay).rounded(.down))
    }
}

extension Series.Origin {
    /// What was saved or exported is never hidden: a person may record one walk with two apps.
    fileprivate var isNeverDuplicate: Bool { self == .saved || self == .export }
}
