import GenkiStore
import Insights
import JSONText
import Phrasing

/// A year in review, beside the year before.
package struct YearReport: Sendable {
    package struct Row: Sendable {
        package let measure: DailyMeasure
        package let years: YearOnYear
        /// The lasting ones, within the year.
        package let changes: [Trend.Change]
        /// The same dates of it, or all of it where those have no data.
        fileprivate let yearBefore: DailySeries
        fileprivate let allowsForSeasons: Bool

        /// With its days where it is not of about as many as this year's.
        package var averageBefore: String {
            let average = measure.text(yearBefore.mean)
            let isAlike = yearBefore == years.earlier && 2 * yearBefore.count > years.current.count
            return isAlike || yearBefore.isEmpty
                ? average : "\(average) (\(Localized.days(yearBefore.count)))"
        }

        package var verdict: String {
            years.text(of: measure)
                ?? (yearBefore.isEmpty ? "" : say("the years share too few weeks to say"))
        }
    }

    package let days: ClosedRange<Day>
    package let story: Story
    package let rows: [Row]
    package let longestWorkout: Sample?
    package let calendar: HealthCalendar

    /// - Parameter year: Nil for that of the last day with data.
    package init(_ year: Int?, from source: some MeasureSource) throws {
        if let year, !Day.years.contains(year) { throw Self.notAYear(String(year)) }
        let someDay = try year.map { Day(year: $0, month: 1, day: 1) } ?? source.lastDay()
        let days = (someDay ?? source.today).year
        self.days = days
        calendar = source.calendar
        story = try Story(on: days, from: source)
        // With the years around it, a change can be told from the season.
        let around = days.lowerBound.adding(years: -2)...days.upperBound.adding(years: 1)
        rows = try source.headlines().compactMap { measure in
            let history = try source.history(of: measure, on: around)
            let years = YearOnYear(days, in: history.finished)
            guard !years.current.isEmpty else { return nil }
            let trend = Trend(of: history.finished)
            return Row(
                measure: history.measure, years: years,
                changes: trend.changes.filter { days.contains($0.day) },
                yearBefore: years.earlier.isEmpty
                    ? history.finished[(days.lowerBound - 1).year] : years.earlier,
                allowsForSeasons: trend.allowsForSeasons)
        }
        longestWorkout = try source.workouts(on: days).max { $0.duration < $1.duration }
    }

    package init(of text: String?, from snapshot: Snapshot) throws {
        let year = try text.map { text in
            guard let year = Int(text) else { throw Self.notAYear(text) }
            return year
        }
        try self.init(year, from: StoredMeasures(snapshot))
    }

    /// Whether one of the changes rests on under two years of data.
    package var mayBeSeason: Bool { rows.contains { !$0.changes.isEmpty && !$0.allowsForSeasons } }

    package var year: Int { days.lowerBound.components.year }

    private static func notAYear(_ text: String) -> HealthError {
        HealthError(.invalid, "“\(text)” is not a year.")
    }
}

extension YearReport: JSONRepresentable {
    package var json: JSON {
        let measures = rows.map {
            $0.measure.json.appending($0.years.json).appending(["changes": $0.changes])
        }
        return [
            "year": year, "totals": story, "measures": measures,
            "longestWorkout": longestWorkout?.workoutJSON(in: calendar),
        ]
    }
}
