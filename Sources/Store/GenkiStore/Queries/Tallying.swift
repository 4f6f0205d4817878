import Foundation
import HealthCore

/// The tallies of a run of intervals.
struct TallyTable {
    struct Share {
        var own: Tally?
        var counted = 0.0
    }

    var overall: [Tally?]
    var sources: [[String: Share]] = []
}

extension Snapshot {
    func tallies(
        of type: StoredType, between edges: [Double], unit: HealthUnit, options: StatisticsOptions
    ) throws
        -> TallyTable
    {
        let isPlain =
            options.filter.terms.isEmpty && !options.isRaw && !options.separatesSources
            && unit == type.unit
        if isPlain, try mayRead(type.type), try calendar() == catalog.calendar(),
            let cached = try cachedTallies(of: type, between: edges)
        {
            return TallyTable(overall: cached)
        }
        return try Tallier(self, type: type, calendar: calendar(), options: options).table(
            between: edges,
            from: StoredReadings(self, type: type, unit: unit, filter: options.filter))
    }

    /// The tallies of all samples, whoever the reader is.
    func freshTallies(
        of type: StoredType, between edges: [Double], from source: (any ReadingSource)? = nil
    ) throws
        -> [Tally?]
    {
        try Tallier(self, type: type, calendar: catalog.calendar(), options: StatisticsOptions())
            .table(
                between: edges,
                from: source ?? StoredReadings(self, type: type, unit: type.unit, filter: nil)
            ).overall
    }

    /// How far a sample's effect can reach: through a summary around it, that one's rivals, and theirs.
    func summaryReach(of type: StoredType) throws -> Double {
        try catalog.series(of: type).hasSummaries ? 3 * 86400 : 0
    }
}

/// Works out tallies from samples, a month of them in memory at a time.
private struct Tallier {
    private static let windowLength = 32.0 * 86400

    private let snapshot: Snapshot
    private let type: StoredType
    private let calendar: HealthCalendar
    private let options: StatisticsOptions
    private let ranking: SourceRanking
    private let reach: Double
    private var style: SampleType.Aggregation { type.type.aggregation ?? .discreteArithmetic }

    init(
        _ snapshot: Snapshot, type: StoredType, calendar: HealthCalendar, options: StatisticsOptions
    ) throws {
        (self.snapshot, self.type, self.calendar, self.options) = (
            snapshot, type, calendar, options
        )
        (ranking, reach) = (try snapshot.catalog.ranking(), try snapshot.summaryReach(of: type))
    }

    func table(between edges: [Double], from source: any ReadingSource) throws -> TallyTable {
        let count = edges.count - 1
        var table = TallyTable(
            overall: Array(repeating: nil, count: count),
            sources: Array(repeating: [:], count: options.separatesSources ? count : 0))
        var (from, limit) = (edges[0], edges[count])
        if limit - from > Self.windowLength {
            guard let extent = try snapshot.extent(of: type, where: "1") else { return table }
            from = max(from, extent.firstStart.seconds - 2 * 86400)
            limit = min(limit, extent.lastEnd.seconds + 2 * 86400)
        }
        while from < limit {
            // A window ends on an edge where it can, so that an interval's sum does not depend on the windows.
            let first = edges.partitioningIndex(where: { $0 > from })
            let last = edges.partitioningIndex(where: { $0 > from + Self.windowLength })
            let cuts = [from] + (last > first ? edges[first..<last] : [from + Self.windowLength])
            let readings = try source.readings(
                touching: stretch(affecting: from...cuts[cuts.count - 1]))
            add(readings, between: cuts, to: &table, from: first - 1)
            from = cuts[cuts.count - 1]
        }
        return table
    }

    /// The time whose samples can change the figures of a window.
    private func stretch(affecting window: ClosedRange<Double>) -> ClosedRange<Double> {
        let (from, to) = (window.lowerBound - reach, window.upperBound + reach)
        guard type.type.hasDailyAppTotals else { return from...to }
        let days = calendar.span(
            of: calendar.day(of: Date(seconds: from))...calendar.day(of: Date(seconds: to - 0.001)))
        return min(from, days.lowerBound.seconds)...max(to, days.upperBound.seconds)
    }

    /// - Parameter offset: The table's interval that the first cell belongs to.
    private func add(
        _ readings: Readings, between cuts: [Double], to table: inout TallyTable, from offset: Int
    ) {
        var counted = readings
        if type.type.hasDailyAppTotals {
            let isApp = ranking.names.map { ranking.kinds[$0] == .app } + [true]
            counted.gatherDailyAppTotals(in: calendar) { isApp[Int($0)] }
        }
        let addsSources = options.isRaw && style == .cumulative
        if !addsSources {
            for (cell, tally) in Tally.all(of: counted, style: style, between: cuts).enumerated() {
                table.overall[offset + cell].merge(tally)
            }
        }
        guard addsSources || options.separatesSources else { return }
        let shares =
            options.separatesSources && style == .cumulative
            ? DeduplicatedSums(of: counted, between: cuts, keepsShares: true).shares : []
        for (place, own) in readings.bySource().sorted(by: { $0.key < $1.key }) {
            for (cell, tally) in tallies(ofOneSource: own, between: cuts).enumerated() {
                if addsSources { table.overall[offset + cell].merge(tally) }
                let share = shares.isEmpty ? nil : shares[cell][place]
                guard options.separatesSources, tally != nil || share != nil,
                    place < ranking.names.count
                else {
                    continue
                }
                let name = ranking.names[Int(place)]
                table.sources[offset + cell][name, default: TallyTable.Share()].own.merge(tally)
                table.sources[offset + cell][name]?.counted += share ?? 0
            }
        }
    }

    private func tallies(ofOneSource readings: Readings, between cuts: [Double]) -> [Tally?] {
        guard style == .cumulative else {
            return Tally.all(of: readings, style: style, between: cuts)
        }
        return DeduplicatedSums(ofOneSource: readings, between: cuts).totals.map {
            $0.map { Tally(total: $0, measured: $0) }
        }
    }
}
