import Foundation
import HealthCore

/// The statistics of types that are known when the program is compiled.
extension HealthStore {
    /// The de-duplicated total over a span; nil where there is no data.
    ///
    /// ```swift
    /// let steps = try await store.total(of: .stepCount, in: today)?.value(in: .count)
    /// ```
    public func total<Measure>(
        of type: CumulativeType<Measure>, in span: Range<Date>, matching filter: SampleFilter = .all
    ) async throws -> Amount<Measure>? {
        try await read { try $0.total(of: type, in: span, filter) }
    }

    /// The total now, and again whenever it changes.
    public func liveTotal<Measure>(
        of type: CumulativeType<Measure>, in span: Range<Date>, matching filter: SampleFilter = .all
    ) -> Live<Amount<Measure>?> {
        live { try $0.total(of: type, in: span, filter) }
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
        try await read { try $0.spreads(of: type, by: period, in: span, filter) }
    }

    /// The spreads now, and again whenever one changes.
    public func liveSpreads<Measure>(
        of type: DiscreteType<Measure>, by period: Period, in span: Range<Date>,
        matching filter: SampleFilter = .all
    ) -> Live<[Spread<Measure>]> {
        live { try $0.spreads(of: type, by: period, in: span, filter) }
    }
}

extension Snapshot {
    fileprivate func total<Measure>(
        of type: CumulativeType<Measure>, in span: Range<Date>, _ filter: SampleFilter
    ) throws -> Amount<Measure>? {
        try totals(of: type, by: nil, in: span, filter).first?.sum
    }

    fileprivate func totals<Measure>(
        of type: CumulativeType<Measure>, by period: Period?, in span: Range<Date>,
        _ filter: SampleFilter
    ) throws -> [Total<Measure>] {
        let options = StatisticsOptions(filter: filter)
        let intervals = try statistics(of: type.erased, by: period, in: span, options: options)
        return intervals.map(Total.init)
    }

    fileprivate func spread<Measure>(
        of type: DiscreteType<Measure>, in span: Range<Date>, _ filter: SampleFilter
    ) throws -> Spread<Measure> {
        let options = StatisticsOptions(filter: filter)
        let edges = [span.lowerBound, span.upperBound]
        let intervals = try statistics(of: type.erased, between: edges, options: options)
        return Spread(intervals[0])
    }

    fileprivate func spreads<Measure>(
        of type: DiscreteType<Measure>, by period: Period, in span: Range<Date>,
        _ filter: SampleFilter
    ) throws -> [Spread<Measure>] {
        let options = StatisticsOptions(filter: filter)
        let intervals = try statistics(of: type.erased, by: period, in: span, options: options)
        return intervals.map(Spread.init)
    }
}
