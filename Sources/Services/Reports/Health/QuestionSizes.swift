import Foundation
import GenkiStore

// How large an answer would be, for a server that must refuse it before it is made.

extension StatisticsQuestion {
    /// About how many intervals the answer has.
    package func intervalCount(in snapshot: Snapshot) throws -> Int {
        guard let length = interval.roughLength else { return 1 }
        let bounds = try range.bounds(in: snapshot)
        let extent = try snapshot.plausibleExtent(of: snapshot.type(named: type))
        guard let start = bounds.start ?? extent?.firstStart,
            let end = bounds.end ?? extent?.lastEnd
        else { return 0 }
        return Int(end.timeIntervalSince(start) / length)
    }

    /// How many sources' figures each interval may have. A long name counts as several.
    package func sourceCount(in snapshot: Snapshot) throws -> Int {
        guard options.separatesSources else { return 0 }
        let usualNameLength = 100
        let sources = try snapshot.sources(of: snapshot.type(named: type))
        return sources.reduce(0) { $0 + 1 + $1.name.utf8.count / usualNameLength }
    }
}

extension StatisticsQuestion.Interval {
    fileprivate var roughLength: TimeInterval? {
        switch self {
        case .hour: Seconds.perHour
        case .day: Seconds.perDay
        case .week: 7 * Seconds.perDay
        case .month: 30 * Seconds.perDay
        case .year: 365 * Seconds.perDay
        case .all: nil
        }
    }
}

extension TypedRange {
    /// About how many nights of the range lie between the store's first sleep and its last.
    package func nightCount(in snapshot: Snapshot) throws -> Int {
        let extent =
            try isOpen
            ? snapshot.plausibleExtent(of: .sleepAnalysis) : snapshot.extent(of: .sleepAnalysis)
        guard let extent else { return 0 }
        let bounds = try bounds(in: snapshot)
        let start = max(bounds.start ?? extent.firstStart, extent.firstStart)
        let end = min(bounds.end ?? extent.lastEnd, extent.lastEnd)
        return Int(end.timeIntervalSince(start) / Seconds.perDay)
    }
}
