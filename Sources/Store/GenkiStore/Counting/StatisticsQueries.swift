import Foundation
import HealthCore

extension HealthStore {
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
        let edges = try intervalEdges(for: type, by: period, from: from, to: to)
        return try statistics(of: type, between: edges, options: options)
    }

    /// The figures of each interval between ascending edges.
    package func statistics(
        of type: SampleType, between edges: [Date], options: StatisticsOptions
    ) throws -> [Statistics] {
        guard let style = type.aggregation else {
            throw HealthError(
                .invalid,
                "\(type.name) is a \(type.kind) type, and only quantities have statistics.")
        }
        let stored = try storedTypeIfVisible(type)
        let unit = try options.unit ?? preferredUnit(for: type) ?? "count"
        let tallyUnit = try tallyUnit(of: type, stored: stored, forFiguresIn: unit)
        try tallyUnit.requireConvertible(to: unit)
        guard edges.count >= 2, let conversion = tallyUnit.conversion(to: unit) else { return [] }

        var table = TallyTable(intervalCount: edges.count - 1)
        if let stored {
            table = try tallies(
                of: stored, between: edges.map(\.seconds), unit: tallyUnit, options: options)
        }
        let showsWhatCounted = style == .cumulative && !options.isRaw
        return edges.indices.dropLast().map { interval in
            func figures(_ tally: Tally?) -> Statistics {
                Statistics(
                    span: edges[interval]..<edges[interval + 1], unit: unit, tally: tally,
                    style: style, conversion: conversion)
            }
            var statistics = figures(table.overall[interval])
            for (source, share) in table.shares(in: interval) {
                var own = figures(share.own)
                if showsWhatCounted { own.counted = conversion.applyAndRound(share.counted) }
                statistics.sources[source] = own
            }
            return statistics
        }
    }

    /// Empty where there is no time to cover.
    private func intervalEdges(for type: SampleType, by period: Period?, from: Date?, to: Date?)
        throws -> [Date]
    {
        guard let span = try span(for: type, from: from, to: to) else { return [] }
        var edges = [span.lowerBound, span.upperBound]
        if let period {
            edges = try period.edges(covering: span, in: calendar())
        } else if from == nil || to == nil {
            // Whole days, since a summary is spread over its day.
            let calendar = try calendar()
            let firstDay = calendar.day(of: span.lowerBound)
            let lastDay = calendar.day(of: span.upperBound - Seconds.perMillisecond)
            edges = [calendar.start(of: firstDay), calendar.start(of: lastDay + 1)]
        }
        // An end that was asked for cuts its interval.
        guard edges.count >= 2 else { return edges }
        if let from { edges[0] = from }
        if let to { edges[edges.count - 1] = to }
        return edges
    }

    /// The span, with the data's own ends for those that are missing; nil where it is empty.
    private func span(for type: SampleType, from: Date?, to: Date?) throws -> Range<Date>? {
        if let from, let to { return from < to ? from..<to : nil }
        guard let extent = try plausibleExtent(of: type) else { return nil }
        let first = from ?? extent.firstStart
        // A last sample of no length needs an interval that goes on past it.
        let last = to ?? max(extent.lastEnd, extent.lastStart.wholeSecond + 1)
        return first < last ? first..<last : nil
    }

    /// The unit to add up in. It is the type's own, unless only samples in a foreign unit can give
    /// the figures that are wanted.
    private func tallyUnit(
        of type: SampleType, stored: StoredType?, forFiguresIn wanted: HealthUnit
    )
        throws -> HealthUnit
    {
        let ownUnit = stored?.unit ?? type.customaryUnit ?? wanted
        guard let stored, !ownUnit.isConvertible(to: wanted) else { return ownUnit }
        let foreignUnits = try visibleSeries(of: stored).compactMap(\.unit)
        return foreignUnits.contains { $0.isConvertible(to: wanted) } ? wanted : ownUnit
    }
}
