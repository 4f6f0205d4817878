extension Summary {
    /// The summaries that count, shortest first. No two have the same period or overlap without nesting.
    ///
    /// Of two rivals the one made later wins; where either does not say when it was made, the larger.
    static func winners(among summaries: [Summary]) -> [Summary] {
        guard !summaries.isEmpty else { return [] }
        let summaries = endedWhereNeighboursBegin(summaries)
        func size(_ summary: Summary) -> (Double, Double, Double, Int32) {
            (summary.reading.value, summary.end, summary.start, -summary.reading.source)
        }
        let dated = summaries.filter { $0.made != nil }.sorted {
            $0.made != $1.made ? ($0.made ?? 0) > ($1.made ?? 0) : size($0) > size($1)
        }
        let finalists = withoutRivals(dated) + summaries.filter { $0.made == nil }
        return withoutRivals(finalists.sorted { size($0) > size($1) })
            .sorted { ($0.end - $0.start, $0.start) < ($1.end - $1.start, $1.start) }
    }

    /// Periods that overlap by at most a tenth of each are neighbours, not rivals: days around a change of the clocks, or
    /// records whose edges were rounded. Dropping either would lose all of it.
    private static func endedWhereNeighboursBegin(_ summaries: [Summary]) -> [Summary] {
        let byStart = summaries.sorted { $0.start < $1.start }
        return byStart.map { summary in
            let near = byStart[
                byStart.partitioningIndex(where: {
                    $0.start >= summary.end - (summary.end - summary.start) / 10
                })...]
            var trimmed = summary
            trimmed.reading.end =
                near.lazy.prefix { $0.start < summary.end }.first {
                    summary.end - $0.start <= ($0.end - $0.start) / 10
                }?.start ?? summary.end
            return trimmed
        }
    }

    /// Goes through the summaries from the strongest and keeps each that has no rival among those kept.
    private static func withoutRivals(_ summaries: [Summary]) -> [Summary] {
        let edges = Set(summaries.flatMap { [$0.start, $0.end] }).sorted()
        // For each edge, the ends of the kept summaries that start there and the starts of those that end there.
        var farEdges = [[Double]](repeating: [], count: edges.count)
        return summaries.filter { summary in
            guard summary.end > summary.start else { return false }
            let first = edges.partitioningIndex(where: { $0 >= summary.start })
            let last = edges.partitioningIndex(where: { $0 >= summary.end })
            let crosses = farEdges[first + 1..<last].contains {
                $0.contains { $0 < summary.start || $0 > summary.end }
            }
            if crosses || farEdges[first].contains(summary.end) { return false }
            farEdges[first].append(summary.end)
            farEdges[last].append(summary.start)
            return true
        }
    }
}
