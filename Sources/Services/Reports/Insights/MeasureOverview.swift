import HealthCore
import Insights
import JSONText

/// A measure's latest figure, and the two months that led to it.
package struct MeasureOverview: ListedRow {
    package static let keys = ["measure", "title", "unit", "subject", "date", "value"]

    package let history: MeasureHistory
    /// Nil where all of its samples are in the future, or in a unit that does not convert.
    package let latest: DayFigure?

    package init(of measure: DailyMeasure, from source: some MeasureSource) throws {
        let last = try source.lastDay(of: measure) ?? source.today
        // A sample may end a day after the one that it counts for, and a night's a day before.
        let days = last - UsualRange.daysBefore - 1...(measure.isOfNight ? last + 1 : last)
        history = try source.history(of: measure, on: days)
        latest = history.latest
    }

    /// By subject. Within one, the headlines are first.
    package static func all(from source: some MeasureSource) throws -> [MeasureOverview] {
        let overviews = try source.measures().inReadingOrder.map {
            try MeasureOverview(of: $0, from: source)
        }
        // A type's samples need not give all that can be derived from them.
        return overviews.filter { $0.latest != nil || $0.measure == DailyMeasure($0.measure.type) }
    }

    package var measure: DailyMeasure { history.measure }

    package func json(in calendar: HealthCalendar) -> JSON {
        measure.json.appending([
            "subject": measure.subject.rawValue, "date": latest?.day, "value": latest?.value.tidy,
        ])
    }
}

extension [DailyMeasure] {
    package var inReadingOrder: [DailyMeasure] {
        let favoured = DailyMeasure.headlines + DailyMeasure.derived
        let keyed = map { measure in
            let subject = Subject.allCases.firstIndex(of: measure.subject) ?? 0
            return (
                key: (subject, favoured.firstIndex(of: measure) ?? .max, measure.title), measure
            )
        }
        return keyed.sorted { $0.key < $1.key }.map(\.1)
    }
}
