import Foundation
import GenkiStore

/// One type over a timeframe.
package struct TypeReport: Sendable {
    /// A day for which the Health app and Genki's own rules give different figures.
    package struct Disagreement: Equatable, Sendable {
        package let day: Day
        package let healthTotal: Double
        package let ownCount: Double
    }

    private static let sampleCount = 10

    package let type: SampleType
    package let frame: Timeframe
    /// For a type that is not a quantity, the sums are counts of samples.
    package let intervals: [Statistics]
    /// The interval that was opened, with each source's share.
    package let opened: Statistics?
    /// The latest samples of the opened interval, or else of the frame.
    package let samples: [Sample]
    /// The latest few in the frame, newest first.
    package private(set) var disagreements: [Disagreement] = []

    package init(
        type: SampleType, frame: Timeframe, intervals: [Statistics], opened: Statistics?,
        samples: [Sample]
    ) {
        self.type = type
        self.frame = frame
        self.intervals = intervals
        self.opened = opened
        self.samples = samples
    }

    /// - Parameter openedStart: The start of the interval to open.
    package init(
        ofTypeNamed name: String, _ choice: Timeframe.Choice, opening openedStart: Date?,
        from snapshot: Snapshot
    ) throws {
        type = try snapshot.type(named: name)
        frame = try Timeframe(choice, of: type, in: snapshot)
        let span = try snapshot.calendar().span(of: frame.days)
        if type.kind == .quantity {
            intervals = try snapshot.statistics(of: type, by: frame.period, in: span)
        } else {
            intervals = try snapshot.counts(of: type, by: frame.period, in: span)
        }

        let openedSpan = intervals.first { $0.span.lowerBound == openedStart }?.span
        if let openedSpan, type.kind == .quantity {
            let bySource = StatisticsOptions(separatesSources: true)
            opened = try snapshot.statistics(of: type, by: nil, in: openedSpan, options: bySource)
                .first
        } else {
            opened = nil
        }
        samples = try snapshot.samples(
            of: type, matching: .starting(in: openedSpan ?? span), order: .newestFirst,
            limit: Self.sampleCount)
        disagreements = try snapshot.disagreements(of: type, in: span, unit: unit)
    }

    package var unit: HealthUnit { intervals.first?.unit ?? "count" }
    /// Whether the figures are sums and not averages.
    package var isSummed: Bool { type.kind != .quantity || type.aggregation == .cumulative }
    package var intervalsWithData: [Statistics] { intervals.filter { $0.value != nil } }
}

extension Snapshot {
    private static let daysCompared = 31
    /// A smaller share is rounding.
    private static let leastDisagreement = 0.0005

    fileprivate func disagreements(of type: SampleType, in span: Range<Date>, unit: HealthUnit)
        throws -> [TypeReport.Disagreement]
    {
        guard type.aggregation == .cumulative,
            try sources().contains(where: { $0.name == HealthTotal.source })
        else { return [] }
        let isTotal = SampleFilter.source(HealthTotal.source)
        guard
            let latest = try samples(
                of: type, matching: isTotal && .starting(in: span), order: .newestFirst, limit: 1
            ).first
        else { return [] }
        let calendar = try calendar()
        let lastDay = calendar.day(of: latest.start)
        let firstDay = max(calendar.day(of: span.lowerBound), lastDay - (Self.daysCompared - 1))
        func sums(_ filter: SampleFilter) throws -> [Double?] {
            let options = StatisticsOptions(unit: unit, filter: filter)
            return try statistics(
                of: type, by: .day, in: calendar.span(of: firstDay...lastDay), options: options
            ).map(\.sum)
        }
        return try zip(firstDay...lastDay, zip(sums(isTotal), sums(!isTotal))).reversed().compactMap
        { day, sums in
            guard case (let total?, let own?) = sums,
                abs(total - own) > total * Self.leastDisagreement
            else { return nil }
            return TypeReport.Disagreement(day: day, healthTotal: total, ownCount: own)
        }
    }

    fileprivate func counts(of type: SampleType, by period: Period, in span: Range<Date>) throws
        -> [Statistics]
    {
        // Stand hours are the hours marked as stood; the idle ones are samples too.
        let counted: SampleFilter =
            type == .appleStandHour ? .category(CategoryValues.AppleStandHour.stood) : .all
        let edges = try period.edges(covering: span, in: calendar())
        return try zip(edges, edges.dropFirst()).map { start, end in
            let count = try count(of: type, matching: .starting(in: start..<end) && counted)
            let tally = count > 0 ? Tally(total: Double(count), measured: 0) : nil
            return Statistics(span: start..<end, unit: "count", tally: tally, style: .cumulative)
        }
    }
}
