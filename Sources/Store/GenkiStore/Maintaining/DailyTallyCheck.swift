import HealthCore
import Wording

extension Snapshot {
    /// The types whose cached daily tallies are not what their samples give.
    func dailyTallyProblems() throws -> [HealthError] {
        var problems: [HealthError] = []
        for type in try storedTypes() where type.hasDailyTallies {
            let wrongDays = try countWrongDays(of: type)
            guard wrongDays > 0 else { continue }
            let name = type.sampleType.name
            let message =
                "The figures of \(name) do not match its samples on \(wrongDays.counted("day"))."
            problems.append(HealthError(.storage, message, remedy: .repairStore))
        }
        return problems
    }

    private func countWrongDays(of type: StoredType) throws -> Int {
        let calendar = try lookups.calendar()
        var wrongDays = 0
        var daysWithData = 0
        for days in try daysThatMayHaveData(of: type, in: calendar) {
            let edges = calendar.dayEdges(of: days)
            let fresh = try freshTallies(of: type, between: edges)
            daysWithData += fresh.count { $0 != nil }
            if let cached = try cachedTallies(of: type, between: edges) {
                wrongDays += zip(cached, fresh).count { !Tally.agree($0, $1) }
            } else {
                // The cached days begin at other moments than the calendar's.
                wrongDays += days.count
            }
        }
        // A cached day far from any sample shows only in the count.
        let selectCount: SQL = "SELECT count(*) FROM day WHERE type = \(type.id)"
        let cachedDays = try connection.first(selectCount) { $0.integer(0) } ?? 0
        return max(wrongDays, abs(cachedDays - daysWithData))
    }
}

extension Tally {
    /// Sums that were added up in another order differ by less than this share.
    private static let roundingTolerance = 1e-7

    fileprivate static func agree(_ cached: Tally?, _ fresh: Tally?) -> Bool {
        guard let cached, let fresh else { return cached == nil && fresh == nil }
        return isClose(cached.sum, fresh.sum)
            && isClose(cached.measuredSum, fresh.measuredSum)
            && isClose(cached.weight, fresh.weight)
            && isClose(cached.minimum, fresh.minimum)
            && isClose(cached.maximum, fresh.maximum)
            && isClose(cached.latest, fresh.latest)
    }

    /// Equal infinities are close too.
    private static func isClose(_ cached: Double, _ fresh: Double) -> Bool {
        cached == fresh || abs(cached - fresh) <= roundingTolerance * max(1, abs(cached))
    }
}
