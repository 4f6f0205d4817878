extension Readings {
    /// A maker knows best what its own records add up to. Where they have more than its total of
    /// the day, as when two of its devices overlap, they are scaled down to that.
    package mutating func fitSamplesToMakersTotals() {
        struct Period: Hashable {
            let source: Int32
            let start: Double
        }
        let totals = summaries.filter(\.delivery.isMakersTotal).map(\.reading)
        // An earlier download may have a part of the same day.
        let byPeriod = Dictionary(grouping: totals) { Period(source: $0.source, start: $0.start) }
        for total in byPeriod.values.compactMap({ $0.max { $0.value < $1.value } }) {
            let first = samples.partitioningIndex(where: { $0.start >= total.start })
            let last = samples.partitioningIndex(where: { $0.start >= total.end })
            let own = (first..<last).filter { samples[$0].source == total.source }
            let sum = own.map { samples[$0].value }.sum
            guard sum > total.value else { continue }
            for index in own { samples[index].value *= total.value / sum }
        }
    }

    /// For each stretch between two edges, the sources whose samples start in it.
    func sources(between edges: [Double]) -> [Int: Set<Int32>] {
        var sources: [Int: Set<Int32>] = [:]
        for sample in samples {
            let index = edges.partitioningIndex(where: { $0 > sample.start }) - 1
            sources[index, default: []].insert(sample.source)
        }
        return sources
    }
}
