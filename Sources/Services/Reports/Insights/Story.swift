import HealthCore
import Insights
import JSONText
import Phrasing
import Wording

/// What a long stretch of days added up to.
package struct Story: Sendable {
    /// A figure, and the words that follow it.
    package struct Total: Sendable {
        package let figure: String
        package let caption: String
    }

    /// From the first day with steps or distance to the last.
    package let span: ClosedRange<Day>?
    package let bestDay: DailySeries.Point?
    private let steps: MeasureHistory
    private let distance: MeasureHistory
    private let workouts: Int

    init(on days: ClosedRange<Day>, from source: some MeasureSource) throws {
        steps = try source.history(of: .steps, on: days)
        distance = try source.history(of: .distance, on: days)
        workouts = try source.workoutCount(on: days)
        span = steps.all.span ?? distance.all.span
        bestDay = steps.all.points.max { $0.value < $1.value }
    }

    /// Those that are not zero.
    package var totals: [Total] {
        let captions = [say("steps"), say("on foot")]
        var totals = zip([steps, distance], captions).filter { !$0.0.all.isEmpty }.map {
            Total(figure: $0.measure.text($0.all.values.sum), caption: $1)
        }
        if workouts > 0 {
            let caption = say(workouts, one: "workout", many: "workouts")
            totals.append(Total(figure: workouts.grouped, caption: caption))
        }
        return totals
    }
}

extension Story: JSONRepresentable {
    package var json: JSON {
        [
            "from": span?.lowerBound, "to": span?.upperBound, "steps": steps.all.values.sum.tidy,
            "distance": distance.all.values.sum.tidy, "distanceUnit": distance.measure.unit.symbol,
            "workouts": workouts, "mostSteps": bestDay,
        ]
    }
}
