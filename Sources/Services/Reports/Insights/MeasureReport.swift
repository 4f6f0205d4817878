import GenkiStore
import Insights
import JSONText
import Phrasing

/// One measure on some days, among all of its history.
package struct MeasureReport: Sendable {
    package let history: MeasureHistory
    package let days: ClosedRange<Day>
    package let period: YearOnYear
    /// Of all its history, as the trend is.
    package let extremes: Extremes
    package let trend: TrendReport
    package let beforeAndAfter: BeforeAndAfter?

    /// - Parameters:
    ///   - days: Nil for the month up to its latest day.
    ///   - turningPoint: A day to compare the times before and after.
    package init(
        of measure: DailyMeasure, on days: ClosedRange<Day>?, turningPoint: Day?,
        from source: some MeasureSource
    ) throws {
        history = try source.history(of: measure, on: source.allDays)
        let series = history.finished
        let last = history.all.span?.upperBound ?? source.today
        let asked = days ?? last.adding(months: -1) + 1...last
        self.days = source.closingEnds(of: asked, firstWithData: history.all.span?.lowerBound)
        period = YearOnYear(self.days, in: series)
        extremes = Extremes(of: series)
        trend = TrendReport(of: history)
        beforeAndAfter = turningPoint.map { BeforeAndAfter($0, in: series) }
    }

    package init(
        ofMeasureNamed name: String, in range: TypedRange, turningPoint: String?,
        from snapshot: Snapshot
    ) throws {
        let source = try StoredMeasures(snapshot)
        try self.init(
            of: source.measure(named: name), on: range.days(in: snapshot),
            turningPoint: turningPoint.map(snapshot.day(typedAs:)), from: source)
    }

    package var measure: DailyMeasure { history.measure }
}

extension MeasureReport: JSONRepresentable {
    package var json: JSON {
        let turn = beforeAndAfter.map { turn -> JSON in
            [
                "date": turn.day, "before": turn.before.meanJSON, "after": turn.after.meanJSON,
                "difference": turn.estimate, "text": turn.sentences(of: measure).asParagraph,
            ]
        }
        return measure.json.appending(days.json).appending(period.json).appending([
            "highestDays": extremes.highestDays, "lowestDays": extremes.lowestDays,
            "highestMonths": extremes.highestMonths, "lowestMonths": extremes.lowestMonths,
            "changes": trend.trend.changes, "beforeAndAfter": turn,
            "values": history.all[days].points,
        ])
    }
}
