/// Two summaries compete where they have the same period, or overlap without one lying inside the
/// other. Only one of them can count.
extension Summary {
    /// Periods are neighbours where they overlap by at most one part in this many of each.
    private static let neighbourOverlapDivisor = 10.0

    /// The summaries that count, shortest first.
    ///
    /// Of two that compete, the one made later wins; where either does not say when it was made,
    /// the larger.
    static func winners(among summaries: [Summary]) -> [Summary] {
        guard !summaries.isEmpty else { return [] }
        let trimmed = endedWhereNeighboursBegin(summaries)
        let dated = trimmed.filter { $0.made != nil }
        let undated = trimmed.filter { $0.made == nil }

        let datedWinners = withoutCompetitors(dated.sorted(by: isNewer))
        let winners = withoutCompetitors((datedWinners + undated).sorted(by: isLarger))
        return winners.sorted { ($0.duration, $0.start) < ($1.duration, $1.start) }
    }

    private static func isNewer(_ left: Summary, than right: Summary) -> Bool {
        guard let leftMade = left.made, let rightMade = right.made, leftMade != rightMade else {
            return isLarger(left, than: right)
        }
        return leftMade > rightMade
    }

    /// Ties go to the later period, and then to the better source.
    private static func isLarger(_ left: Summary, than right: Summary) -> Bool {
        (left.reading.value, left.end, left.start, -left.reading.source)
            > (right.reading.value, right.end, right.start, -right.reading.source)
    }

    private var overlapAllowance: Double { duration / Self.neighbourOverlapDivisor }

    /// Days around a change of the clocks, and records whose edges were rounded, overlap a little.
    /// Letting them compete would lose all of one, so the earlier is cut short.
    private static func endedWhereNeighboursBegin(_ summaries: [Summary]) -> [Summary] {
        let byStart = summaries.sorted { $0.start < $1.start }
        return byStart.map { summary in
            let earliestStart = summary.end - summary.overlapAllowance
            let first = byStart.partitioningIndex(where: { $0.start >= earliestStart })
            for next in byStart[first...] {
                guard next.start < summary.end else { break }
                if summary.end - next.start <= next.overlapAllowance {
                    var trimmed = summary
                    trimmed.reading.end = next.start
                    return trimmed
                }
            }
            return summary
        }
    }

    /// Goes through the summaries from the strongest, and keeps each that competes with none of
    /// those kept.
    private static func withoutCompetitors(_ summaries: [Summary]) -> [Summary] {
        let edges = Set(summaries.flatMap { [$0.start, $0.end] }).sorted()
        // For each edge, the other edge of every kept summary that starts or ends there.
        var otherEdges = [[Double]](repeating: [], count: edges.count)
        var kept: [Summary] = []
        for summary in summaries where summary.end > summary.start {
            let first = edges.partitioningIndex(where: { $0 >= summary.start })
            let last = edges.partitioningIndex(where: { $0 >= summary.end })
            let hasSamePeriod = otherEdges[first].contains(summary.end)
            let isCrossed = otherEdges[first + 1..<last].joined().contains { edge in
                edge < summary.start || edge > summary.end
            }
            if hasSamePeriod || isCrossed { continue }
            otherEdges[first].append(summary.end)
            otherEdges[last].append(summary.start)
            kept.append(summary)
        }
        return kept
    }
}
