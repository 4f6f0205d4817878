/// Sums of a cumulative type over intervals, with each moment counted once.
package struct DeduplicatedSums {
    /// The total of each interval; nil where it has no data.
    package private(set) var totals: [Double?]
    /// What each source contributed to each interval. Filled only when asked for.
    package private(set) var shares: [[Int32: Double]]

    /// - Parameter edges: Ascending; the intervals lie between them.
    package init(of readings: Readings, between edges: [Double], keepsShares: Bool = false) {
        let summaries = Summary.winners(among: readings.summaries)
        // A summary is compared with what lies inside its own period, so its edges cut the intervals into cells.
        let cuts =
            summaries.isEmpty
            ? edges : Set(edges + summaries.flatMap { [$0.start, $0.end] }).sorted()
        var cells = Cells(edges: cuts, keepsShares: keepsShares)
        var covered = Coverage()
        let ranks = readings.byRank
        for (index, samples) in ranks.enumerated() {
            for sample in samples { cells.spread(sample, except: covered) }
            if index + 1 < ranks.count { covered.formUnion(samples) }
        }
        for summary in summaries {
            var excess = summary.reading
            excess.value = max(0, excess.value - cells.total(from: summary.start, to: summary.end))
            cells.spread(excess, except: Coverage())
        }
        totals = Array(repeating: nil, count: max(0, edges.count - 1))
        shares = Array(repeating: [:], count: keepsShares ? totals.count : 0)
        var interval = -1
        for (cell, total) in cells.totals.enumerated() {
            while interval + 1 < edges.count, edges[interval + 1] <= cuts[cell] { interval += 1 }
            guard let total, totals.indices.contains(interval) else { continue }
            totals[interval] = (totals[interval] ?? 0) + total
            if keepsShares { shares[interval].merge(cells.shares[cell], uniquingKeysWith: +) }
        }
    }

    /// The sums of one source's readings, in which nothing hides anything.
    package init(ofOneSource readings: Readings, between edges: [Double]) {
        var level = readings
        for index in level.samples.indices { level.samples[index].wasUserEntered = false }
        self.init(of: level, between: edges)
    }
}

private struct Cells {
    let edges: [Double]
    var totals: [Double?]
    var shares: [[Int32: Double]]

    init(edges: [Double], keepsShares: Bool) {
        self.edges = edges
        totals = Array(repeating: nil, count: max(0, edges.count - 1))
        shares = Array(repeating: [:], count: keepsShares ? totals.count : 0)
    }

    /// Spreads a value evenly over its time and keeps the part that falls outside `covered`.
    mutating func spread(_ reading: Reading, except covered: Coverage) {
        var cell = edges.partitioningIndex(where: { $0 > reading.start }) - 1
        let duration = reading.end - reading.start
        guard duration > 0 else {
            if totals.indices.contains(cell) { add(reading.value, to: cell, from: reading.source) }
            return
        }
        cell = max(cell, 0)
        while cell < totals.count, edges[cell] < reading.end {
            let (from, to) = (max(reading.start, edges[cell]), min(reading.end, edges[cell + 1]))
            let open = max(0, to - from - covered.length(from: from, to: to))
            add(
                open == duration ? reading.value : reading.value * open / duration, to: cell,
                from: reading.source)
            cell += 1
        }
    }

    func total(from start: Double, to end: Double) -> Double {
        let cells =
            edges.partitioningIndex(where: { $0 >= start }
            )..<edges.partitioningIndex(where: { $0 >= end })
        return totals[cells].reduce(0) { $0 + ($1 ?? 0) }
    }

    private mutating func add(_ value: Double, to cell: Int, from source: Int32) {
        totals[cell] = (totals[cell] ?? 0) + value
        if !shares.isEmpty { shares[cell][source, default: 0] += value }
    }
}
