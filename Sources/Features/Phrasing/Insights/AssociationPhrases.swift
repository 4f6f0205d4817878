import HealthCore
import Insights
import Wording

extension MeasurePair {
    /// When the second measure is taken, as seen from the first.
    package var timing: String {
        switch (lag, first.isOfNight, second.isOfNight) {
        case (0, false, false): say("on the same day")
        case (0, true, true): say("in the same night")
        case (0, false, true): say("in the night before")
        case (0, true, false): say("on the day that followed")
        case (1, false, false): say("on the next day")
        case (1, false, true): say("that night")
        case (1, true, true): say("in the next night")
        case (-1, _, false): say("on the day before")
        default: Self.text(ofLag: lag)
        }
    }

    package static func text(ofLag lag: Int) -> String {
        lag < 0
            ? say(-lag, one: "1 day earlier", many: "\(String(-lag)) days earlier")
            : say(lag, one: "1 day later", many: "\(String(lag)) days later")
    }
}

extension Association {
    /// One sentence.
    package func answer(about pair: MeasurePair) -> String {
        let counted = Localized.days(days)
        guard days > 0 else {
            return say("No day has both \(pair.first.noun) and \(pair.second.noun).")
        }
        guard !isTooEarly else {
            let needed = Localized.days(Self.fewestDays)
            return say(
                "Too early to say: it takes \(needed) with both, and you have \(counted)."
            )
        }
        guard let correlation, let contrast else {
            return say("There is nothing to compare: one of the two hardly varies.")
        }
        guard isFinding else {
            return say(
                """
                Over \(counted), no tie between \(pair.first.noun) and \(pair.second.noun) \
                \(pair.timing) stands out from chance.
                """)
        }
        let more = pair.first.phrase(rising: true).uppercasingFirst
        let effect = pair.second.phrase(rising: correlation.value > 0)
        // A few wild days can turn a difference of means against the ranks.
        guard contrast.estimate.size * correlation.value > 0 else {
            return say("\(more) went with \(effect) \(pair.timing), over \(counted).")
        }
        let size = contrast.estimate.text(of: pair.second)
        return say("\(more) went with \(effect) \(pair.timing): \(size), over \(counted).")
    }

    /// What the answer rests on, and what it does not say.
    package func reservations(about pair: MeasurePair) -> [String] {
        guard let correlation, let contrast else { return [] }
        let interval = correlation.interval
        let strength = say(
            """
            With weekdays and seasons taken out, the rank correlation is \
            \(correlation.value.fixed(2)) (from \(interval.lowerBound.fixed(2)) to \
            \(interval.upperBound.fixed(2))).
            """)
        guard isFinding else { return [strength] }
        return [contrast.basis(of: pair.first), strength, Self.causeWarning]
    }

    package static var causeWarning: String { say("It shows what went together, not the cause.") }
}

extension Contrast {
    package func basis(of measure: DailyMeasure) -> String {
        say(
            """
            The size is for \(measure.noun) at about \(measure.text(highLevel)) against \
            \(measure.text(lowLevel)).
            """)
    }
}

extension Scan {
    package static func summary(of measure: DailyMeasure, tried: Int, hasFindings: Bool) -> String {
        guard tried > 0 else {
            let needed = Localized.days(Association.fewestDays)
            return say("Too early to say: no other measure shares \(needed) with \(measure.noun).")
        }
        let others = say(tried, one: "1 other measure", many: "\(tried.grouped) other measures")
        guard hasFindings else {
            return say("Of \(others), none goes with \(measure.noun) by more than chance.")
        }
        let found = say("Of \(others), these go with \(measure.noun) by more than chance.")
        return [found, Association.causeWarning].asParagraph
    }
}
