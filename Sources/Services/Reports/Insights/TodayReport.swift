import GenkiStore
import Insights
import JSONText
import Phrasing

/// What a person should see first: their own measures, and what stood out in the latest week.
package struct TodayReport: Sendable {
    package struct Highlight: Sendable {
        package let measure: DailyMeasure
        package let week: WeekHighlight

        package var text: String { week.text(of: measure) }
    }

    private static let mostUnusual = 6
    private static let mostHighlights = 5
    /// These have a line each week. The others need a record.
    private static let alwaysHighlighted: [DailyMeasure] = [.steps, .sleep]

    /// The last day with data.
    package let day: Day
    package let pinned: [MeasureOverview]
    /// Of each measure that had an unusual day in the week, the latest. The newest is first.
    package let unusual: [DayFigure]
    /// False where there are too few days for anything to be unusual.
    package let knowsUsual: Bool
    package let highlights: [Highlight]
    /// The night of that day.
    package let lastNight: Night?
    /// Only where the data ended over a week ago.
    package let story: Story?

    /// Nil for an empty store.
    package init?(pins: [DailyMeasure], from source: some MeasureSource) throws {
        guard let day = try source.lastDay() else { return nil }
        self.day = day
        let present = try pins.filter(source.measures().contains)
        let followed = try present + source.headlines().filter { !present.contains($0) }
        let year = day - WeekHighlight.weeksBack * Day.perWeek...day
        let histories = try followed.map { try source.history(of: $0, on: year) }

        pinned = try present.map { try MeasureOverview(of: $0, from: source) }
        unusual = Self.unusualDays(in: histories, upTo: day)
        knowsUsual = histories.contains { UsualRange(before: day, in: $0.finished) != nil }
        highlights = Self.highlights(in: histories, upTo: day)
        lastNight = try source.nights(on: day...day).first?.night
        let hasEnded = !source.today.pastWeek.contains(day)
        story = hasEnded ? try Story(on: source.allDays, from: source) : nil
    }

    package init?(from snapshot: Snapshot) throws {
        try self.init(pins: snapshot.pinnedMeasures(), from: StoredMeasures(snapshot))
    }

    private static func unusualDays(in histories: [MeasureHistory], upTo day: Day) -> [DayFigure] {
        let figures = histories.compactMap { history in
            day.pastWeek.reversed().lazy.compactMap { history[$0] }.first { $0.unusualSide != nil }
        }
        // That a day of many steps was one of a long distance is no second piece of news.
        let news = figures.enumerated().filter { place, figure in
            !figures[..<place].contains {
                $0.day == figure.day && $0.measure.isKin(of: figure.measure)
            }
        }
        return Array(news.map(\.element).sorted { $0.day > $1.day }.prefix(mostUnusual))
    }

    private static func highlights(in histories: [MeasureHistory], upTo day: Day) -> [Highlight] {
        var highlights: [Highlight] = []
        for history in histories {
            let measure = history.measure
            let lastDay = history.finished[day] == nil ? day - 1 : day
            guard let week = WeekHighlight(endingOn: lastDay, in: history.finished) else {
                continue
            }
            let isNews =
                week.record != nil
                && !highlights.contains { $0.measure.isKin(of: measure) && $0.week.record != nil }
            if isNews || alwaysHighlighted.contains(measure) {
                highlights.append(Highlight(measure: measure, week: week))
            }
        }
        return Array(highlights.prefix(mostHighlights))
    }
}

extension TodayReport: JSONRepresentable {
    package var json: JSON {
        [
            "date": day, "pinned": pinned.compactMap(\.latest), "unusual": unusual,
            "highlights": highlights, "story": story,
        ]
    }

    /// What stands for an empty store.
    package static var emptyJSON: JSON {
        [
            "date": nil, "pinned": [JSON](), "unusual": [JSON](), "highlights": [JSON](),
            "story": nil,
        ]
    }
}

extension TodayReport.Highlight: JSONRepresentable {
    package var json: JSON {
        let record = week.record.map { ["side": $0.side.rawValue, "weeks": $0.weeks] as JSON }
        return measure.json.appending([
            "average": week.mean.tidy, "fourWeeksBefore": week.earlierMean?.tidy, "record": record,
            "text": text,
        ])
    }
}
