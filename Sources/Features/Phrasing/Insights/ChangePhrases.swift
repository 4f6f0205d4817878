import Foundation
import HealthCore
import Insights
import Wording

extension Estimate {
    /// "4/min lower, give or take 1/min".
    package func text(of measure: DailyMeasure) -> String {
        // Digits beyond the margin's second are noise.
        let step = margin.isNormal ? pow(10, log10(margin).rounded(.down) - 1) : 0
        func rounded(_ value: Double) -> Double {
            step.isNormal ? (value / step).rounded() * step : value
        }
        let change = measure.changeText(rounded(size))
        return say("\(change), give or take \(measure.sizeText(rounded(margin)))")
    }
}

extension Trend {
    package func sentences(of measure: DailyMeasure) -> [String] {
        let counted = measure.daysText(days)
        guard days > 0 else { return [say("There is no data for \(measure.noun).")] }
        guard !isTooEarly else {
            let needed = measure.daysText(Self.fewestDays)
            return [
                say(
                    "Too early to say: it takes \(needed), and you have \(counted)."
                )
            ]
        }
        guard !changes.isEmpty else {
            return [say("No lasting change stands out from the ups and downs of \(counted).")]
        }
        let doubt = allowsForSeasons ? [] : [Self.seasonWarning]
        return changes.map { $0.text(of: measure) } + doubt
    }

    package static var seasonWarning: String {
        say("With under two years of data, this may be the season.")
    }
}

extension Trend.Change {
    package func text(of measure: DailyMeasure) -> String {
        let level = measure.text(after)
        let newLevel = measure.kind == .amount ? "\(level) \(measure.averageCaption)" : level
        return say(
            """
            Around \(Localized.date(day)) it went from \(measure.text(before)) to \
            \(newLevel): \(estimate.text(of: measure)) \
            (\(measure.daysText(daysBefore)) before, \(measure.daysText(daysAfter)) after).
            """)
    }
}

extension BeforeAndAfter {
    package func sentences(of measure: DailyMeasure) -> [String] {
        let daysBefore = measure.daysText(before.count)
        let daysAfter = measure.daysText(after.count)
        guard !before.isEmpty || !after.isEmpty else {
            return [say("There is no data around \(Localized.date(day)).")]
        }
        guard let estimate else {
            let needed = measure.daysText(Estimate.fewestDaysOnEachSide)
            return [
                say(
                    """
                    Too early to say: each side needs \(needed), and they have \(daysBefore) and \
                    \(daysAfter).
                    """
                )
            ]
        }
        let answer = say(
            """
            From \(Localized.date(day)) on it was \(estimate.text(of: measure)) \
            (\(daysBefore) before, \(daysAfter) after).
            """)
        let doubt =
            estimate.couldBeChance
            ? say("That could be chance.")
            : say("That is more than chance, but the season or anything else may be the cause.")
        return [answer, doubt]
    }
}

extension YearOnYear {
    /// Nil where the two years share too few days.
    package func text(of measure: DailyMeasure) -> String? {
        guard let estimate else { return nil }
        let difference = estimate.text(of: measure)
        return estimate.couldBeChance ? say("\(difference), which could be chance") : difference
    }
}

extension WeekHighlight {
    package func text(of measure: DailyMeasure) -> String {
        let weeks = String(record?.weeks ?? 0)
        switch (record?.side, measure.kind) {
        case (.high, .timeOfDay): return say("Your latest in \(weeks) weeks")
        case (.low, .timeOfDay): return say("Your earliest in \(weeks) weeks")
        case (.high, _): return say("Your highest in \(weeks) weeks")
        case (.low, _): return say("Your lowest in \(weeks) weeks")
        case (nil, _):
            guard let earlierMean else { return say("Your first week with data in a month") }
            return say("The four weeks before had \(measure.text(earlierMean))")
        }
    }
}

extension TrainingLoad {
    package var text: String {
        let last = DailyMeasure.workoutMinutes.text(lastWeek)
        guard let ratio else {
            return lastWeek > 0
                ? say("You trained for \(last) in the last week, and not in the four before.")
                : say("There are no workouts in these five weeks.")
        }
        let usual = DailyMeasure.workoutMinutes.text(usualWeek)
        return say(
            """
            You trained for \(last) in the last week, \(ratio.fixed(1)) times the \(usual) a week \
            of the four before.
            """)
    }
}

extension Regularity {
    /// - Parameter measure: Bedtime or waking.
    package func sentences(of measure: DailyMeasure) -> [String] {
        let usual = say(
            """
            \(measure.localTitle): half of the nights were within \(measure.sizeText(spread)) of \
            \(measure.text(typical)).
            """)
        guard let weekendShift else { return [usual] }
        return [usual, say("At weekends it was \(measure.changeText(weekendShift)).")]
    }
}
