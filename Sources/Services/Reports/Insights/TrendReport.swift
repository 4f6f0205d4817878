import GenkiStore
import Insights
import JSONText
import Phrasing

/// Whether a measure has changed for good.
package struct TrendReport: Sendable {
    package let measure: DailyMeasure
    package let series: DailySeries
    package let trend: Trend

    package init(of history: MeasureHistory) {
        measure = history.measure
        series = history.finished
        trend = Trend(of: series)
    }

    package init(ofMeasureNamed name: String, in range: TypedRange, from snapshot: Snapshot) throws
    {
        let source = try StoredMeasures(snapshot)
        self.init(
            of: try source.history(of: source.measure(named: name), on: source.days(in: range)))
    }

    package var sentences: [String] { trend.sentences(of: measure) }
}

extension TrendReport: JSONRepresentable {
    package var json: JSON {
        measure.json.appending([
            "days": trend.days, "from": trend.span?.lowerBound, "to": trend.span?.upperBound,
            "changes": trend.changes, "tooEarly": trend.isTooEarly,
            "allowsForSeasons": trend.allowsForSeasons, "text": sentences.asParagraph,
        ])
    }
}
