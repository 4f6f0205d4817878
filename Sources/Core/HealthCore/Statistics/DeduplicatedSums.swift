/// Sums of a cumulative type over intervals, with each moment counted once.
///
/// Each moment goes to the best source that has a sample over it. A summary then adds only what it
/// has beyond the samples in its period.
package struct DeduplicatedSums {
    /// What a tally must know of a summary that has clearly more than all finer data.
    struct Raise {
        let start: Double
        let isStepsAlone: Bool
        /// See ``Tally/dayTotalMade``.
        let dayTotalMade: Double?

        fileprivate init(by summary: Summary) {
            start = summary.timeCounted.lowerBound
            isStepsAlone = summary.delivery.isStepsAlone
            dayTotalMade = summary.date.map { min(summary.made ?? 0, $0.upperBound) }
        }
    }

    /// The total of each interval; nil where it has no data.
    package private(set) var totals: [Double?]
    /// What each source contributed to each interval. Filled only when asked for.
    package private(set) var shares: [[Int32: Double]]
    private(set) var raises: [Raise] = []

    /// Phones round their figures, and so a total may have up to this share more than its parts.
    private static let roundingShare = 0.01

    /// - Parameter edges: Ascending; the intervals lie between them.
    package init(of readings: Readings, between edges: [Double], keepsShares: Bool = false) {
        let summaries = Summary.winningTotals(among: readings.summaries)
        let finalTotals = readings.summaries.filter(\.isFinal)
        // Joining copies a month of minutes, even where there is nothing to add.
        let cutting = finalTotals.isEmpty ? summaries : summaries + finalTotals
        var cells = Cells(edges: edges, cutAt: cutting, keepsShares: keepsShares)
        cells.add(samplesByRank: readings.byRank)
        for part in summaries where part.date == nil {
            let excess = cells.raise(to: part)
            if excess > part.reading.value * Self.roundingShare { raises.append(Raise(by: part)) }
        }
        // Days from different zones may overlap, and one's excess is no part of the next.
        let days = summaries.filter { $0.date != nil && !($0.isFinal && cells.sum(during: $0) > 0) }
        for (day, excess) in zip(days, days.map(cells.excess(of:))) {
            cells.add(excess, from: day)
            if excess > day.reading.value * Self.roundingShare { raises.append(Raise(by: day)) }
        }
        for total in finalTotals { cells.scale(to: total) }

        let intervalCount = max(0, edges.count - 1)
        totals = Array(repeating: nil, count: intervalCount)
        shares = Array(repeating: [:], count: keepsShares ? intervalCount : 0)
        gather(cells, between: edges)
    }

    /// The sums of one source's readings, in which nothing hides anything.
    package init(ofOneSource readings: Readings, between edges: [Double]) {
        var ofOneRank = readings
        for index in ofOneRank.samples.indices {
            ofOneRank.samples[index].wasUserEntered = false
        }
        self.init(of: ofOneRank, between: edges)
    }

    /// Adds each cell to the interval that it lies in.
    private mutating func gather(_ cells: Cells, between edges: [Double]) {
        var interval = -1
        for (cell, total) in cells.totals.enumerated() {
            while interval + 1 < edges.count, edges[interval + 1] <= cells.edges[cell] {
                interval += 1
            }
            guard let total, totals.indices.contains(interval) else { continue }
            totals[interval] = (totals[interval] ?? 0) + total
            if !shares.isEmpty {
                shares[interval].merge(cells.shares[cell], uniquingKeysWith: +)
            }
        }
    }
}

/// The intervals, cut further at each summary's edges, since a summary is compared with what lies
/// inside its own period.
private struct Cells {
    let edges: [Double]
    private(set) var totals: [Double?]
    private(set) var shares: [[Int32: Double]]

    init(edges: [Double], cutAt summaries: [Summary], keepsShares: Bool) {
        self.edges = summaries.isEmpty ? edges : Self.edges(edges, cutAt: summaries)
        totals = Array(repeating: nil, count: max(0, self.edges.count - 1))
        shares = Array(repeating: [:], count: keepsShares ? totals.count : 0)
    }

    private static func edges(_ edges: [Double], cutAt summaries: [Summary]) -> [Double] {
        var all = edges
        for summary in summaries {
            all.append(summary.start)
            all.append(summary.end)
            guard summary.date != nil else { continue }
            all += [summary.timeCounted.lowerBound, summary.timeCounted.upperBound]
        }
        // They are nearly in order already, which a set would lose.
        var distinct: [Double] = []
        for edge in all.sorted() where edge != distinct.last { distinct.append(edge) }
        return distinct
    }

    /// Each rank counts only in the time that the better ones left open.
    mutating func add(samplesByRank ranks: [[Reading]]) {
        var covered = Coverage()
        for (index, samples) in ranks.enumerated() {
            for sample in samples {
                spread(sample, except: covered)
            }
            let isLastRank = index == ranks.count - 1
            if !isLastRank {
                covered.formUnion(samples)
            }
        }
    }

    func sum(during summary: Summary) -> Double {
        sum(of: indices(during: summary))
    }

    private func sum(of cells: Range<Int>) -> Double {
        cells.reduce(0) { sum, cell in sum + (totals[cell] ?? 0) }
    }

    /// Adds what the summary of a part of a day has beyond its period's present total.
    /// - Returns: That amount.
    mutating func raise(to part: Summary) -> Double {
        let cells = indices(during: part)
        let excess = max(0, part.reading.value - sum(of: cells))
        if cells.count == 1 {
            add(excess, to: cells.lowerBound, from: part.reading.source)
        } else {
            add(excess, from: part)
        }
        return excess
    }

    /// What a summary has beyond its period's present total.
    func excess(of summary: Summary) -> Double {
        max(0, summary.reading.value - sum(during: summary))
    }

    /// Makes a period add up to its total, and keeps its shape.
    mutating func scale(to total: Summary) {
        let present = sum(during: total)
        guard present > 0 else { return }
        let factor = total.reading.value / present
        for cell in indices(during: total) {
            totals[cell] = totals[cell].map { $0 * factor }
            if !shares.isEmpty { shares[cell] = shares[cell].mapValues { $0 * factor } }
        }
        // Rounding must not make 8,002 steps 8,001.999.
        if let last = indices(during: total).last(where: { totals[$0] ?? 0 > 0 }) {
            let rest = total.reading.value - sum(during: total)
            totals[last] = totals[last].map { $0 + rest }
        }
    }

    private func indices(during summary: Summary) -> Range<Int> {
        let first = edges.partitioningIndex(where: { $0 >= summary.start })
        // Most periods are one cell.
        return first..<(edges[first...].firstIndex { $0 >= summary.end } ?? edges.count)
    }

    mutating func add(_ excess: Double, from summary: Summary) {
        let time = summary.timeCounted
        let reading = Reading(
            start: time.lowerBound, end: time.upperBound, value: excess,
            source: summary.reading.source)
        spread(reading, except: Coverage())
    }

    /// Spreads a value evenly over its time and keeps the part that falls outside `covered`.
    private mutating func spread(_ reading: Reading, except covered: Coverage) {
        var cell = edges.partitioningIndex(where: { $0 > reading.start }) - 1
        let duration = reading.duration
        guard duration > 0 else {
            if totals.indices.contains(cell) {
                add(reading.value, to: cell, from: reading.source)
            }
            return
        }
        cell = max(cell, 0)
        while cell < totals.count, edges[cell] < reading.end {
            let from = max(reading.start, edges[cell])
            let to = min(reading.end, edges[cell + 1])
            let openTime = max(0, to - from - covered.length(from: from, to: to))
            // Multiplying and dividing would put rounding into a sample that counts whole.
            let share = openTime == duration ? reading.value : reading.value * openTime / duration
            add(share, to: cell, from: reading.source)
            cell += 1
        }
    }

    private mutating func add(_ value: Double, to cell: Int, from source: Int32) {
        totals[cell] = (totals[cell] ?? 0) + value
        if !shares.isEmpty {
            shares[cell][source, default: 0] += value
        }
    }
}
