import HealthCore

/// Seven days of a measure, among the weeks before them. These are facts, and no test.
package struct WeekHighlight: Equatable, Sendable {
    /// The week is the highest, or the lowest, of so many.
    package struct Record: Equatable, Sendable {
        package let side: UsualRange.Side
        package let weeks: Int
    }

    package static let weeksBack = 52
    private static let weeksCompared = 4
    private static let fewestDaysInWeek = 4
    private static let fewestWeeksBeaten = 7

    package let mean: Double
    /// Of the four weeks before.
    package let earlierMean: Double?
    package let record: Record?

    /// Nil where the week has too few days.
    package init?(endingOn day: Day, in series: DailySeries) {
        let means = (0..<Self.weeksBack).map { weeksAgo in
            let week = series[(day - weeksAgo * Day.perWeek).pastWeek]
            return week.count >= Self.fewestDaysInWeek ? week.mean : nil
        }
        guard let mean = means[0] else { return nil }
        self.mean = mean
        let dayBefore = day - Day.perWeek
        earlierMean = series[dayBefore - (Self.weeksCompared * Day.perWeek - 1)...dayBefore].mean

        func record(_ side: UsualRange.Side, beats: (Double) -> Bool) -> Record? {
            let run = means.dropFirst().prefix { $0.map(beats) ?? true }
            guard run.count(where: { $0 != nil }) >= Self.fewestWeeksBeaten,
                let oldest = run.lastIndex(where: { $0 != nil })
            else { return nil }
            return Record(side: side, weeks: oldest + 1)
        }
        self.record = record(.high) { mean > $0 } ?? record(.low) { mean < $0 }
    }
}
