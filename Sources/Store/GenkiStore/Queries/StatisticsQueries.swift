import Foundation
import HealthCore

/// What to work out for a quantity type that is known only at run time.
public struct StatisticsOptions: Sendable {
    /// The unit of the figures; nil for the person's preferred one.
    public var unit: HealthUnit?
    /// Which samples take part.
    public var filter: SampleFilter
    /// Whether to add up every sample, duplicates too.
    public var isRaw: Bool
    /// Whether to give each source's own figures as well.
    public var separatesSources: Bool

    /// Makes options.
    public init(
        unit: HealthUnit? = nil, filter: SampleFilter = .all, isRaw: Bool = false,
        separatesSources: Bool = false
    ) {
        self.unit = unit
        self.filter = filter
        self.isRaw = isRaw
        self.separatesSources = separatesSources
    }
}

extension HealthStore {
    /// The de-duplicated total over a span; nil where there is no data.
    ///
    /// ```swift
    /// let steps = try await store.total(of: .stepCount, in: today)?.value(in: .count)
    /// ```
    public func total<Measure>(
        of type: CumulativeType<Measure>, in span: Range<Date>, matching filter: SampleFilter = .all
    ) async throws -> Amount<Measure>? {
        try await read { try $0.totals(of: type, by: nil, in: span, filter).first?.sum }
    }

    /// The total now, and again whenever it changes.
    public func liveTotal<Measure>(
        of type: CumulativeType<Measure>, in span: Range<Date>, matching filter: SampleFilter = .all
    ) -> Live<Amount<Measure>?> {
        live { try $0.totals(of: type, by: nil, in: span, filter).first?.sum }
    }

    /// The de-duplicated total of each interval. The first and the last are cut to the span.
    public func totals<Measure>(
        of type: CumulativeType<Measure>, by period: Period, in span: Range<Date>,
        matching filter: SampleFilter = .all
    ) async throws -> [Total<Measure>] {
        try await read { try $0.totals(of: type, by: period, in: span, filter) }
    }

    /// The totals now, and again whenever one changes.
    public func liveTotals<Measure>(
        of type: CumulativeType<Measure>, by period: Period, in span: Range<Date>,
        matching filter: SampleFilter = .all
    ) -> Live<[Total<Measure>]> {
        live { try $0.totals(of: type, by: period, in: span, filter) }
    }

    /// The average, lowest, highest and latest of the readings that start in a span.
    public func spread<Measure>(
        of type: DiscreteType<Measure>, in span: Range<Date>, matching filter: SampleFilter = .all
    ) async throws -> Spread<Measure> {
        try await read { try $0.spread(of: type, in: span, filter) }
    }

    /// The spread now, and again whenever it changes.
    public func liveSpread<Measure>(
        of type: DiscreteType<Measure>, in span: Range<Date>, matching filter: SampleFilter = .all
    ) -> Live<Spread<Measure>> {
        live { try $0.spread(of: type, in: span, filter) }
    }

    /// The spread of each interval. The first and the last are cut to the span.
    public func spreads<Measure>(
        of type: DiscreteType<Measure>, by period: Period, in span: Range<Date>,
        matching filter: SampleFilter = .all
    ) async throws -> [Spread<Measure>] {
        try await statistics(
            of: type.erased, by: period, in: span, options: StatisticsOptions(filter: filter)
        ).map(
            Spread.init)
    }

    /// The spreads now, and again whenever one changes.
    public func liveSpreads<Measure>(
        of type: DiscreteType<Measure>, by period: Period, in span: Range<Date>,
        matching filter: SampleFilter = .all
    ) -> Live<[Spread<Measure>]> {
        live {
            try $0.statistics(
                of: type.erased, by: period, in: span, options: StatisticsOptions(filter: filter)
            ).map(
                Spread.init)
        }
    }

    /// The figures of any quantity type.
    /// - Parameters:
    ///   - period: How to cut the span; nil for one interval.
    ///   - span: Nil for whole intervals over all of the type's data.
    public func statistics(
        of type: SampleType, by period: Period? = nil, in span: Range<Date>? = nil,
        options: StatisticsOptions = StatisticsOptions()
    ) async throws -> [Statistics] {
        try await read { try $0.statistics(of: type, by: period, in: span, options: options) }
    }

    /// The figures now, and again whenever one changes.
    public func liveStatistics(
        of type: SampleType, by period: Period? = nil, in span: Range<Date>? = nil,
        options: StatisticsOptions = StatisticsOptions()
    ) -> Live<[Statistics]> {
        live { try $0.statistics(of: type, by: period, in: span, options: options) }
    }

    /// Sleep by stage for the nights that end on some days, with overlapping sources counted once.
    public func nights(on days: ClosedRange<Day>) async throws -> [Night] {
        try await read { try $0.nights(on: days) }
    }

    /// The nights now, and again whenever one changes.
    public func liveNights(on days: ClosedRange<Day>) -> Live<[Night]> {
        live { try $0.nights(on: days) }
    }
}

extension Snapshot {
    package func statistics(
        of type: SampleType, by period: Period?, in span: Range<Date>?,
        options: StatisticsOptions = StatisticsOptions()
    ) throws -> [Statistics] {
        try statistics(
            of: type, by: period, from: span?.lowerBound, to: span?.upperBound, options: options)
    }

    /// Where an end of the span is missing, whole intervals reach as far as the data does.
    package func statistics(
        of type: SampleType, by period: Period?, from: Date?, to: Date?,
        options: StatisticsOptions = StatisticsOptions()
    ) throws -> [Statistics] {
        let extent = from == nil || to == nil ? try extent(of: type) : nil
        // An instant needs an interval that goes on past it.
        let dataEnd = extent.map { max($0.lastEnd, $0.lastStart.wholeSecond + 1) }
        guard let first = from ?? extent?.firstStart, let last = to ?? dataEnd, first < last else {
            return try statistics(of: type, between: [], options: options)
        }
        var edges = try period?.edges(covering: first..<last, in: calendar()) ?? [first, last]
        if period == nil, from == nil || to == nil {
            // Whole days, since a summary is spread over its day.
            let calendar = try calendar()
            edges = [
                calendar.start(of: calendar.day(of: first)),
                calendar.start(of: calendar.day(of: last - 0.001) + 1),
            ]
        }
        if edges.count >= 2 {
            (edges[0], edges[edges.count - 1]) = (from ?? edges[0], to ?? edges[edges.count - 1])
        }
        return try statistics(of: type, between: edges, options: options)
    }

    package func statistics(of type: SampleType, between edges: [Date], options: StatisticsOptions)
        throws
        -> [Statistics]
    {
        guard let style = type.aggregation else {
            throw HealthError(
                .invalid,
                "\(type.name) is a \(type.kind) type, and only quantities have statistics.")
        }
        let stored = try stored(type).flatMap { try visibleSeries(of: $0).isEmpty ? nil : $0 }
        let unit = try options.unit ?? preferredUnit(for: type) ?? "count"
        var working = stored?.unit ?? type.customaryUnit ?? unit
        if let stored, !working.isConvertible(to: unit),
            try visibleSeries(of: stored).contains(where: {
                $0.unit?.isConvertible(to: unit) == true
            })
        {
            working = unit
        }
        _ = try working.convert(1, to: unit)
        guard edges.count >= 2, let conversion = working.conversion(to: unit) else { return [] }
        let table = try stored.map {
            try tallies(of: $0, between: edges.map(\.seconds), unit: working, options: options)
        }
        return edges.indices.dropLast().map { index in
            func figures(_ tally: Tally?) -> Statistics {
                Statistics(
                    span: edges[index]..<edges[index + 1], unit: unit, tally: tally, style: style,
                    conversion: conversion)
            }
            var statistics = figures(table?.overall[index])
            for (name, share) in options.separatesSources ? table?.sources[index] ?? [:] : [:] {
                statistics.sources[name] = figures(share.own)
                if style == .cumulative, !options.isRaw {
                    statistics.sources[name]?.counted = conversion.applyAndRound(share.counted)
                }
            }
            return statistics
        }
    }

    /// - Parameter days: Nil for all.
    package func nights(on days: ClosedRange<Day>?) throws -> [Night] {
        guard let type = try stored(.sleepAnalysis), let extent = try extent(of: .sleepAnalysis)
        else { return [] }
        let calendar = try calendar()
        let all = calendar.day(of: extent.firstStart)...calendar.day(of: extent.lastEnd) + 1
        guard days?.overlaps(all) ?? true else { return [] }
        let days = days?.clamped(to: all) ?? all
        let (from, to) = (
            Night.start(of: days.lowerBound, in: calendar),
            Night.start(of: days.upperBound + 1, in: calendar)
        )
        let reader = try StoredReadings(self, type: type, unit: nil, filter: .all)
        return Night.all(
            of: try reader.readings(touching: from.seconds...to.seconds), on: days, in: calendar)
    }

    fileprivate func totals<Measure>(
        of type: CumulativeType<Measure>, by period: Period?, in span: Range<Date>,
        _ filter: SampleFilter
    ) throws -> [Total<Measure>] {
        try statistics(
            of: type.erased, by: period, in: span, options: StatisticsOptions(filter: filter)
        ).map(
            Total.init)
    }

    fileprivate func spread<Measure>(
        of type: DiscreteType<Measure>, in span: Range<Date>, _ filter: SampleFilter
    )
        throws -> Spread<Measure>
    {
        Spread(
            try statistics(
                of: type.erased, between: [span.lowerBound, span.upperBound],
                options: StatisticsOptions(filter: filter)
            )[0])
    }
}
