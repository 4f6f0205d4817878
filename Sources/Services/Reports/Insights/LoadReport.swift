import GenkiStore
import Insights
import JSONText
import Phrasing

/// The last week's training beside that of the four weeks before it, in minutes of workouts.
package struct LoadReport: Sendable {
    package struct Part: Sendable {
        package let activity: WorkoutActivity
        package let load: TrainingLoad
    }

    /// The last of the week.
    package let day: Day
    package let minutes: DailySeries
    package let load: TrainingLoad
    /// The activity with the most time is first.
    package let parts: [Part]

    /// - Parameter day: Nil for the last day with data.
    package init(endingOn day: Day?, from source: some MeasureSource) throws {
        let lastDays = try [source.lastDay(), source.lastDay(of: .workoutMinutes)]
        let day = day ?? lastDays.compactMap(\.self).max() ?? source.today
        let workouts = try source.workouts(on: TrainingLoad.days(endingOn: day))
        self.day = day
        minutes = workouts.minutesByDay(in: source.calendar)
        load = TrainingLoad(endingOn: day, of: minutes)

        let byActivity = Dictionary(grouping: workouts) { $0.workout?.activity ?? .other }
        let parts = byActivity.sorted { $0.key.name < $1.key.name }.map { activity, workouts in
            let minutes = workouts.minutesByDay(in: source.calendar)
            return Part(activity: activity, load: TrainingLoad(endingOn: day, of: minutes))
        }
        self.parts = parts.sorted {
            ($0.load.lastWeek, $0.load.usualWeek) > ($1.load.lastWeek, $1.load.usualWeek)
        }
    }

    package init(endingOn text: String?, from snapshot: Snapshot) throws {
        try self.init(endingOn: text.map(snapshot.day(typedAs:)), from: StoredMeasures(snapshot))
    }
}

extension LoadReport: JSONRepresentable {
    package var json: JSON {
        func figures(_ load: TrainingLoad) -> JSON {
            ["lastWeek": load.lastWeek.tidy, "usualWeek": load.usualWeek.tidy]
        }
        let activities = parts.map { part in
            let name: JSON = ["activity": part.activity.name]
            return name.appending(figures(part.load))
        }
        let head: JSON = ["date": day, "unit": DailyMeasure.workoutMinutes.unit.symbol]
        return head.appending(figures(load)).appending([
            "ratio": load.ratio?.tidy, "activities": activities, "text": load.text,
        ])
    }
}
