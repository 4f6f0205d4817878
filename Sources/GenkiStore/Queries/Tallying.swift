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

/// Works out tallies from samples, a month of them in memory at a time.
extension Snapshot {
    private static let windowLength = 32.0 * 86400

    func tallies(of type: StoredType, between edges: [Double], unit: HealthUnit, options: StatisticsOptions) throws
        -> TallyTable
    {
        let isPlain = options.filter.terms.isEmpty && !options.isRaw && !options.separatesSources && unit == type.unit
        if isPlain, try mayRead(type.type), try calendar() == catalog.calendar(),
            let cached = try cachedTallies(of: type, between: edges)
        {
            return TallyTable(overall: cached)
        }
        return try freshTallies(
            of: type, between: edges, in: calendar(),
            source: ReadingSource(self, type: type, unit: unit, filter: options.filter), options: options)
    }

    /// The tallies of all samples, whoever the reader is.
    func freshTallies(of type: StoredType, between edges: [Double], in calendar: HealthCalendar) throws -> [Tally?] {
        try freshTallies(
            of: type, between: edges, in: calendar,
            source: ReadingSource(self, type: type, unit: type.unit, filter: nil), options: StatisticsOptions()
        ).overall
    }

    /// How far a sample's effect can reach: through a summary around it, that one's rivals, and theirs.
    func summaryReach(of type: StoredType) throws -> Double {
        try catalog.series(of: type).all.contains(where: \.series.isSummary) ? 3 * 86400 : 0
    }

    private func freshTallies(
        of type: StoredType, between edges: [Double], in calendar: HealthCalendar, source: ReadingSource,
        options: StatisticsOptions
    ) throws -> TallyTable {
        let count = edges.count - 1
        var table = TallyTable(
            overall: Array(repeating: nil, count: count),
            sources: Array(repeating: [:], count: options.separatesSources ? count : 0))
        let style = type.type.aggregation ?? .discreteArithmetic
        let (reach, ranking) = (try summaryReach(of: type), source.ranking)
        var (from, limit) = (edges[0], edges[count])
        if limit - from > Self.windowLength {
            guard let extent = try extent(of: type, where: "1") else { return table }
            (from, limit) = (
                max(from, extent.firstStart.seconds - 2 * 86400), min(limit, extent.lastEnd.seconds + 2 * 86400)
            )
        }
        while from < limit {
            // A window ends on an edge where it can, so that an interval's sum does not depend on the windows.
            let first = edges.firstIndex(passing: { $0 > from })
            let last = edges.firstIndex(passing: { $0 > from + Self.windowLength })
            let cuts = [from] + (last > first ? edges[first..<last] : [from + Self.windowLength])
            var window = (from - reach)...(cuts[cuts.count - 1] + reach)
            if type.type.hasDailyAppTotals {
                let days = calendar.span(
                    of: calendar.day(
                        of: Date(seconds: window.lowerBound))...calendar.day(
                            of: Date(seconds: window.upperBound - 0.001)))
                window =
                    min(window.lowerBound, days.lowerBound.seconds)...max(window.upperBound, days.upperBound.seconds)
            }
            var readings = try source.readings(touching: window)
            let groups = options.isRaw || options.separatesSources ? readings.bySource() : [:]
            if type.type.hasDailyAppTotals {
                let isApp = ranking.names.map { ranking.kinds[$0] == .app } + [true]
                readings.gatherDailyAppTotals(in: calendar) { isApp[Int($0)] }
            }
            let addsSources = options.isRaw && style == .cumulative
            if !addsSources {
                for (cell, tally) in Tally.all(of: readings, style: style, between: cuts).enumerated() {
                    table.overall[first - 1 + cell].merge(tally)
                }
            }
            let shares =
                options.separatesSources && style == .cumulative
                ? Sums(of: readings, between: cuts, keepsShares: true).shares : []
            for (place, own) in groups.sorted(by: { $0.key < $1.key }) {
                let tallies =
                    style == .cumulative
                    ? Sums(ofOneSource: own, between: cuts).totals.map { $0.map { Tally(total: $0, measured: $0) } }
                    : Tally.all(of: own, style: style, between: cuts)
                for (cell, tally) in tallies.enumerated() {
                    if addsSources { table.overall[first - 1 + cell].merge(tally) }
                    let counted = shares.isEmpty ? nil : shares[cell][place]
                    guard options.separatesSources, tally != nil || counted != nil,
                        ranking.names.indices.contains(Int(place))
                    else { continue }
                    table.sources[first - 1 + cell][ranking.names[Int(place)], default: TallyTable.Share()].own.merge(
                        tally)
                    table.sources[first - 1 + cell][ranking.names[Int(place)]]?.counted += counted ?? 0
                }
            }
            from = cuts[cuts.count - 1]
        }
        return table
    }
}

/// Loads a type's live samples as readings in one unit.
struct ReadingSource {
    private struct Traits {
        let conversion: UnitConversion
        let place: Int32
        let wasUserEntered: Bool
        let isSummary: Bool
    }

    let ranking: SourceRanking
    private let snapshot: Snapshot
    private let type: StoredType
    private let condition: SQL
    private let hasSummaries: Bool
    /// By series id; nil for a series whose unit does not convert.
    private var traits: [Traits?] = []

    /// - Parameter filter: Nil takes every sample, also those that the reader may not see.
    init(_ snapshot: Snapshot, type: StoredType, unit: HealthUnit?, filter: SampleFilter?) throws {
        self.snapshot = snapshot
        self.type = type
        ranking = try snapshot.catalog.ranking()
        condition = try filter.map { "state = 0 AND \(try snapshot.condition($0, on: type))" } ?? "state = 0"
        let all = try snapshot.catalog.series(of: type).all
        hasSummaries = all.contains(where: \.series.isSummary)
        traits = Array(repeating: nil, count: (all.map(\.id).max() ?? 0) + 1)
        for stored in all {
            guard let conversion = unit.map({ stored.unit?.conversion(to: $0) }) ?? .identity else { continue }
            traits[stored.id] = Traits(
                conversion: conversion, place: ranking.place(of: stored.series.source.name),
                wasUserEntered: stored.series.wasUserEntered, isSummary: stored.series.isSummary)
        }
    }

    func readings(touching span: ClosedRange<Double>) throws -> Readings {
        var readings = Readings()
        let select = try snapshot.select(
            hasSummaries ? "start, duration, value, series, created, detail" : "start, duration, value, series",
            of: type, endingFrom: span.lowerBound,
            starting: -.infinity...span.upperBound, where: condition)
        try snapshot.connection.forEach("\(select) ORDER BY start") { row in
            let series = row.integer(3)
            guard traits.indices.contains(series), let traits = traits[series] else { return }
            let start = row.real(0)
            let reading = Reading(
                start: start, end: start + max(0, row.real(1)), value: traits.conversion(row.real(2)),
                source: traits.place, wasUserEntered: traits.wasUserEntered)
            guard traits.isSummary else { return readings.samples.append(reading) }
            let figures = try snapshot.connection.first("SELECT json FROM detail WHERE id = \(row.integer(5))") {
                SampleDetail(json: try $0.json(0)).figures
            }
            readings.summaries.append(
                Summary(
                    reading, made: row.optionalReal(4).map { reading.end + $0 },
                    figures: figures?.mapValues { traits.conversion($0) } ?? [:]))
        }
        return readings
    }
}
