/// Two summaries compete where they are totals of one date, have the same period, or overlap
/// without one lying inside the other. Only one of them can count.
extension Summary {
    /// Whose word a total is. A later total corrects only those of its own author.
    private struct Author: Hashable {
        let sender: String?
        let source: Int32
    }

    /// Periods are neighbours where they overlap by at most one part in this many of each.
    private static let neighbourOverlapDivisor = 10.0

    private var author: Author { Author(sender: delivery.sender, source: reading.source) }

    /// The totals that count: shortest first, and those of days last.
    ///
    /// Of two by one author the later wins, unless it may be cut. Of any others, the larger.
    static func winningTotals(among summaries: [Summary]) -> [Summary] {
        if followEachOther(summaries) { return summaries.inOrder(by: isShorter) }
        let days = winningTotals(ofOneKind: summaries.filter { $0.date != nil })
        var parts = winningTotals(ofOneKind: partsOfDays(among: summaries))
        for day in days { day.correct(&parts) }
        return parts + days
    }

    /// The averages that count. Of two the later wins, unless only that one may be cut.
    static func winningAverages(among summaries: [Summary]) -> [Summary] {
        if followEachOther(summaries) { return summaries }
        let kinds = [partsOfDays(among: summaries), summaries.filter { $0.date != nil }]
        let winners = kinds.flatMap { summaries in
            let newestFirst = summaries.sorted(by: isNewer)
            let whole = newestFirst.filter { !$0.delivery.mayBeCut }
            return withoutCompetitors(whole + newestFirst.filter(\.delivery.mayBeCut))
        }
        // A cut period has readings that the winner may lack.
        let cutByStart = Dictionary(grouping: summaries.filter(\.delivery.mayBeCut), by: \.start)
        return winners.map { $0.withExtremes(of: cutByStart[$0.start] ?? []) }
    }

    private static func winningTotals(ofOneKind summaries: [Summary]) -> [Summary] {
        var standing = summaries.filter { $0.made == nil }
        let dated = Dictionary(grouping: summaries.filter { $0.made != nil }, by: \.author)
        for ofOneAuthor in dated.values {
            standing += withoutCompetitors(ofOneAuthor.sorted(by: isNewer)) {
                !$0.delivery.mayBeCut
            }
        }
        let winners = withoutCompetitors(standing.sorted(by: isLarger))
        return winners.sorted(by: isShorter)
    }

    /// A phone's minutes mostly do, and then none competes.
    private static func followEachOther(_ summaries: [Summary]) -> Bool {
        summaries.allSatisfy { $0.date == nil && $0.start < $0.end }
            && summaries.indices.dropFirst().allSatisfy {
                summaries[$0 - 1].end <= summaries[$0].start
            }
    }

    private static func isShorter(_ left: Summary, than right: Summary) -> Bool {
        (left.duration, left.start) < (right.duration, right.start)
    }

    private static func partsOfDays(among summaries: [Summary]) -> [Summary] {
        endedWhereNeighboursBegin(summaries.filter { $0.date == nil })
    }

    /// Scales the author's earlier totals for parts of this day down, where they have more.
    private func correct(_ parts: inout [Summary]) {
        guard let made, !delivery.mayBeCut else { return }
        let earlier = parts.indices.filter { index in
            let part = parts[index]
            return part.start >= start && part.end <= end && part.author == author
                && part.made ?? .infinity < made
        }
        // The parts may be hours and their minutes, which must not be added up.
        let sumsByLength = Dictionary(grouping: earlier) { parts[$0].duration }.values.map {
            $0.map { parts[$0].reading.value }.sum
        }
        guard let sum = sumsByLength.max(), sum > reading.value else { return }
        for index in earlier { parts[index].reading.value *= reading.value / sum }
    }

    private func withExtremes(of others: [Summary]) -> Summary {
        guard !others.isEmpty else { return self }
        var widened = self
        let all = others + [self]
        widened.figures["min"] = all.compactMap { $0.figures["min"] }.min()
        widened.figures["max"] = all.compactMap { $0.figures["max"] }.max()
        return widened
    }

    private static func isNewer(_ left: Summary, than right: Summary) -> Bool {
        guard let leftMade = left.made, let rightMade = right.made, leftMade != rightMade else {
            return isLarger(left, than: right)
        }
        return leftMade > rightMade
    }

    /// Ties go to a day in the calendar's own zone, the later period, and the better source.
    private static func isLarger(_ left: Summary, than right: Summary) -> Bool {
        if left.reading.value != right.reading.value {
            return left.reading.value > right.reading.value
        }
        if left.isInOwnZone != right.isInOwnZone { return left.isInOwnZone }
        return (left.end, left.start, -left.reading.source, left.made ?? 0)
            > (right.end, right.start, -right.reading.source, right.made ?? 0)
    }

    private var isInOwnZone: Bool { date?.lowerBound == start }

    private var overlapAllowance: Double { duration / Self.neighbourOverlapDivisor }

    /// Periods whose edges were rounded overlap a little. Letting them compete would lose all of
    /// one, so the earlier is cut short.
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
    /// - Parameter shutsOut: Whether a summary that is kept stands in the way of weaker ones.
    private static func withoutCompetitors(
        _ summaries: [Summary], shutsOut: (Summary) -> Bool = { _ in true }
    ) -> [Summary] {
        let periods = summaries.map { $0.date ?? $0.start..<$0.end }
        let edges = Set(periods.flatMap { [$0.lowerBound, $0.upperBound] }).sorted()
        // For each edge, the other edge of every kept summary that starts or ends there.
        var otherEdges = [[Double]](repeating: [], count: edges.count)
        var kept: [Summary] = []
        for (summary, period) in zip(summaries, periods) where !period.isEmpty {
            let first = edges.partitioningIndex(where: { $0 >= period.lowerBound })
            let last = edges.partitioningIndex(where: { $0 >= period.upperBound })
            let hasSamePeriod = otherEdges[first].contains(period.upperBound)
            let isCrossed = otherEdges[first + 1..<last].joined().contains { edge in
                edge < period.lowerBound || edge > period.upperBound
            }
            if hasSamePeriod || isCrossed { continue }
            kept.append(summary)
            guard shutsOut(summary) else { continue }
            otherEdges[first].append(period.upperBound)
            otherEdges[last].append(period.lowerBound)
        }
        return kept
    }
}
