import Foundation

/// The figures of one quantity type over one interval. A figure is nil where there is no data,
/// which is not zero.
public struct Statistics: Hashable, Sendable {
    /// The interval.
    public let span: Range<Date>
    /// The unit of every figure.
    public let unit: HealthUnit
    /// A cumulative type's total.
    public package(set) var sum: Double?
    /// A discrete type's average, weighted as its aggregation style says.
    public package(set) var average: Double?
    /// A discrete type's lowest reading.
    public package(set) var minimum: Double?
    /// A discrete type's highest reading.
    public package(set) var maximum: Double?
    /// The reading of a discrete type that started last.
    public package(set) var mostRecent: Double?
    /// Each source's own figures, where they were asked for. These are not de-duplicated.
    public package(set) var sources: [String: Statistics] = [:]
    /// In an entry of ``sources``, the part of its sum that entered the total. The rest was a
    /// duplicate.
    public package(set) var counted: Double?

    package init(
        span: Range<Date>, unit: HealthUnit, tally: Tally?, style: SampleType.Aggregation,
        conversion: UnitConversion = .identity
    ) {
        self.span = span
        self.unit = unit
        guard let tally else { return }
        if style == .cumulative {
            sum = conversion.applyAndRound(tally.sum)
        } else {
            average = conversion.applyAndRound(tally.average(style))
            minimum = conversion.applyAndRound(tally.minimum)
            maximum = conversion.applyAndRound(tally.maximum)
            mostRecent = conversion.applyAndRound(tally.latest)
        }
    }

    /// The figure that stands for the interval: its sum or its average.
    package var value: Double? { sum ?? average }

}

/// A cumulative type's de-duplicated total over one interval.
public struct Total<Measure>: Hashable, Sendable {
    /// The interval.
    public let span: Range<Date>
    /// The total; nil where there is no data.
    public let sum: Amount<Measure>?

    package init(_ statistics: Statistics) {
        span = statistics.span
        sum = statistics.amount(\.sum)
    }
}

/// A discrete type's readings over one interval. Each figure is nil where there is no data.
public struct Spread<Measure>: Hashable, Sendable {
    /// The interval.
    public let span: Range<Date>
    /// The average, weighted as the type's aggregation style says.
    public let average: Amount<Measure>?
    /// The lowest reading.
    public let minimum: Amount<Measure>?
    /// The highest reading.
    public let maximum: Amount<Measure>?
    /// The reading that started last.
    public let mostRecent: Amount<Measure>?

    package init(_ statistics: Statistics) {
        span = statistics.span
        average = statistics.amount(\.average)
        minimum = statistics.amount(\.minimum)
        maximum = statistics.amount(\.maximum)
        mostRecent = statistics.amount(\.mostRecent)
    }
}

extension Statistics {
    fileprivate func amount<Measure>(_ figure: (Statistics) -> Double?) -> Amount<Measure>? {
        figure(self).map { Amount(unchecked: Quantity($0, unit)) }
    }
}
