import HealthCore
import ImportSupport

/// One of a sender's summaries, as far as that decides whether it can ever count again.
struct SentSummary {
    let row: SampleRow
    let stored: StoredSeries

    private var mayBeCut: Bool { stored.series.delivery.mayBeCut }
    private var made: Double { row.created ?? -.infinity }
    private var value: Double { (stored.conversion ?? .identity)(row.value) }

    /// Those that lose to another of the list, whatever comes later.
    static func outdone(among summaries: [SentSummary], areTotals: Bool) -> [SentSummary] {
        let byStart = Dictionary(grouping: summaries, by: \.row.start)
        let byEnd = Dictionary(grouping: summaries, by: \.row.end)
        return summaries.filter { summary in
            let rivals =
                byStart[summary.row.start, default: []] + byEnd[summary.row.end, default: []]
            return rivals.contains { $0.outdoes(summary, areTotals: areTotals) }
        }
    }

    private func outdoes(_ other: SentSummary, areTotals: Bool) -> Bool {
        guard stored.series.source == other.stored.series.source,
            standsForPeriod(of: other, areTotals: areTotals)
        else { return false }
        let isNewer = made > other.made && other.made.isFinite
        if isNewer, !mayBeCut { return true }
        // A figure that may be cut can only add to what is known.
        let hasAsMuch = areTotals ? value >= other.value : value == other.value
        return other.mayBeCut && hasAsMuch && (isNewer || !mayBeCut)
    }

    /// A day's total also stands for that day so far, and for its rest. Hours keep its shape.
    private func standsForPeriod(of other: SentSummary, areTotals: Bool) -> Bool {
        if row.start == other.row.start, row.duration == other.row.duration { return true }
        let isDay = abs(row.duration - Seconds.perDay) <= Seconds.perHour
        let isLongPart = other.row.duration > Seconds.perHour && other.row.duration < row.duration
        return areTotals && isDay && isLongPart && (row.start == other.row.start || other.mayBeCut)
    }
}
