import Foundation
import GenkiStore
import HealthJSON
import Insights
import JSONText
import Wording

/// Everything of one day, beside what is usual.
package struct DayReport: Sendable {
    package let day: Day
    /// By subject.
    package let figures: [DayFigure]
    package let workouts: [Sample]
    /// ECGs, lab results, doses and the like, oldest first.
    package var records: [Sample] = []
    package let timeline: DayTimeline
    package let calendar: HealthCalendar

    package init(_ day: Day, timeline: DayTimeline, from source: some MeasureSource) throws {
        self.day = day
        self.timeline = timeline
        calendar = source.calendar
        // All that did not happen on a day would be a long list.
        figures = try source.figures(of: source.measures().inReadingOrder, on: day).filter {
            !$0.measure.isLogged || $0.value != 0
        }
        workouts = try source.workouts(on: day...day)
    }

    /// - Parameter text: A date or a word such as `yesterday`; nil for the last day with data.
    package init(on text: String?, from snapshot: Snapshot) throws {
        let source = try StoredMeasures(snapshot)
        let day = try text.map(snapshot.day(typedAs:)) ?? source.lastDay() ?? source.today
        try self.init(day, timeline: DayTimeline(of: day, from: snapshot), from: source)
        // A record that names only a month is of no day.
        records = try snapshot.records(of: SampleType.records, on: day...day).filter {
            $0.recordDay(in: source.calendar) != nil
        }
    }

    package var unusual: [DayFigure] { figures.filter { $0.unusualSide != nil } }
}

extension DayReport: JSONRepresentable {
    package var json: JSON {
        let head: JSON = [
            "date": day, "workouts": workouts.map { $0.workoutJSON(in: calendar) },
            "measures": figures, "records": records.map(\.recordJSON),
        ]
        return head.appending(timeline.json(in: calendar))
    }
}

extension Snapshot {
    package func day(typedAs text: String) throws -> Day {
        let calendar = try calendar()
        return calendar.day(of: try calendar.moment(text, now: now))
    }
}
