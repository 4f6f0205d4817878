import GenkiStore
import Insights
import JSONText
import Phrasing

/// Whether two measures go together.
package struct ComparisonReport: Sendable {
    package static let lags = -30...30

    package let pair: MeasurePair
    package let association: Association

    package init(_ first: MeasureHistory, _ second: MeasureHistory, lag: Int) {
        pair = MeasurePair(first.measure, second.measure, lag: lag)
        association = Association(first.finished, second.finished, lag: lag)
    }

    /// - Parameters:
    ///   - lag: Nil takes the second as soon after the first as it comes.
    ///   - days: Of the first.
    package init(
        _ first: DailyMeasure, _ second: DailyMeasure, lag: Int?, on days: ClosedRange<Day>,
        from source: some MeasureSource
    ) throws {
        let lag = lag ?? first.lag(toNext: second)
        guard Self.lags.contains(lag) else {
            throw HealthError(.invalid, "The lag must be \(Self.lags.text) days.")
        }
        guard first != second || lag != 0 else {
            throw HealthError(.invalid, "Name two different measures, or a lag.")
        }
        let laterDays = days.lowerBound + lag...days.upperBound + lag
        self.init(
            try source.history(of: first, on: days), try source.history(of: second, on: laterDays),
            lag: lag)
    }

    package init(
        _ first: String, _ second: String, lag: Int?, in range: TypedRange, from snapshot: Snapshot
    ) throws {
        let source = try StoredMeasures(snapshot)
        try self.init(
            source.measure(named: first), source.measure(named: second), lag: lag,
            on: source.days(in: range), from: source)
    }

    package var answer: String { association.answer(about: pair) }
    package var sentences: [String] { [answer] + association.reservations(about: pair) }
}

extension ComparisonReport: JSONRepresentable {
    package var json: JSON {
        let correlation = association.correlation
        let contrast = association.contrast.map { contrast -> JSON in
            [
                "low": contrast.lowLevel.tidy, "high": contrast.highLevel.tidy,
                "difference": contrast.estimate.size.tidy,
                "interval": contrast.estimate.json["interval"],
            ]
        }
        return [
            "first": pair.first, "second": pair.second, "lag": pair.lag, "days": association.days,
            "correlation": correlation?.value.tidy, "interval": correlation?.interval.json,
            "finding": association.isFinding, "effectiveDays": correlation?.effectiveDays.tidy,
            "chance": correlation?.chance.tidy, "contrast": contrast,
            "tooEarly": association.isTooEarly, "text": sentences.asParagraph,
        ]
    }
}
