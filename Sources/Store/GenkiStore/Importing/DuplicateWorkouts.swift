import HealthCore
import ImportSupport

/// The same walk may come from an export, a phone app and activity files, each with slightly other times.
///
/// Only the best record of it stays live: a saved one or the export's, then the phone app's, then FIT, TCX and GPX. The
/// others wait as duplicates, and come back if it is undone.
extension Transaction {
    private struct Contender {
        let row: Row
        let origin: Series.Origin

        /// What was saved or exported is never hidden: a person may record one walk with two apps.
        var isAlwaysKept: Bool { origin == .saved || origin == .export }
        var strength: (Int, Double, Int) {
            (isAlwaysKept ? .max : origin.precedence, row.duration, -row.tag)
        }
    }

    /// - Returns: How many of this transaction's workouts turned out to be duplicates.
    @discardableResult
    func settleDuplicateWorkouts() throws -> Int {
        guard let type = try stored(.workout),
            try catalog.series(of: type).all.contains(where: {
                ![.saved, .export].contains($0.series.origin)
            })
        else { return 0 }
        let workouts = try contenders(among: rows(of: type, where: "1"), of: type)
        let losers = losers(among: workouts)
        try apply(losers, to: workouts, of: type)
        try settleFileDistances(of: workouts)
        let batch = try batch()
        return workouts.count {
            $0.row.batch == batch && $0.row.state == .live && losers.contains($0.row.key)
        }
    }

    /// An activity file's distance goes too where a better file has it, or the phone has both the walk and distance for it.
    private func settleFileDistances(of workouts: [Contender]) throws {
        guard let type = try stored(.distanceWalkingRunning) else { return }
        let fileSeries = SQL(
            ids: try catalog.series(of: type).all.filter(\.series.origin.isActivityFile).map(\.id))
        let starts = Set(workouts.filter(\.origin.isActivityFile).map(\.row.start)).sorted()
        let distances = try contenders(
            among: starts.flatMap { try rows(of: type, startingAt: $0) }, of: type
        ).filter(
            \.origin.isActivityFile)
        var losers = losers(among: distances)
        let recorded = workouts.filter { !$0.origin.isActivityFile }.map(\.row)
        for row in distances.map(\.row) where recorded.contains(where: row.isMostlyWithin) {
            if try !rows(
                of: type, touching: row.start...row.end,
                where: "state = 0 AND series NOT IN \(fileSeries)"
            )
            .isEmpty {
                losers.insert(row.key)
            }
        }
        try apply(losers, to: distances, of: type)
    }

    /// A deleted workout still counts, or deleting it would bring its duplicate to light.
    private func contenders(among rows: [Row], of type: StoredType) throws -> [Contender] {
        let table = try catalog.series(of: type)
        return try rows.filter { [.live, .duplicate, .deleted].contains($0.state) }.map {
            Contender(row: $0, origin: try table.series($0.series).series.origin)
        }
    }

    private func losers(among contenders: [Contender]) -> Set<Row.Key> {
        var losers: Set<Row.Key> = []
        var winnersByDay: [Int: [Row]] = [:]
        for contender in contenders.sorted(by: { $0.strength > $1.strength }) {
            let row = contender.row
            // A rival that covers half of a workout covers its middle.
            let rivals =
                winnersByDay[Int(((row.start + row.duration / 2) / 86400).rounded(.down))] ?? []
            if !contender.isAlwaysKept, rivals.contains(where: row.isMostlyWithin) {
                losers.insert(row.key)
            } else if row.duration < 40 * 86400 {
                for day in Int(
                    (row.start / 86400).rounded(.down))...Int((row.end / 86400).rounded(.down))
                {
                    winnersByDay[day, default: []].append(row)
                }
            }
        }
        return losers
    }

    private func apply(_ losers: Set<Row.Key>, to contenders: [Contender], of type: StoredType)
        throws
    {
        for contender in contenders where contender.row.state != .deleted {
            try writer(for: type).mark(
                contender.row, as: losers.contains(contender.row.key) ? .duplicate : .live)
        }
    }
}

extension Row {
    /// Whether at least half of this row's time lies in another's.
    func isMostlyWithin(_ other: Row) -> Bool {
        min(end, other.end) - max(start, other.start) >= duration / 2
    }
}
