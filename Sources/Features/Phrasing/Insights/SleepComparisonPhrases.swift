import Caffeine
import Insights

extension SleepComparison {
    package var sentences: [String] {
        guard let difference else {
            let needed = String(Association.fewestDays)
            let onEachSide = String(Association.fewestDaysOnEachSide)
            return [
                say(
                    "Too few nights to compare: it takes \(needed), and \(onEachSide) a side."
                )
            ]
        }
        let size = Localized.duration(difference.size)
        let margin = Localized.duration(difference.margin)
        let answer =
            difference.size < 0
            ? say("After more caffeine you slept \(size) less, give or take \(margin).")
            : say("After more caffeine you slept \(size) more, give or take \(margin).")
        return [
            answer, say("That allows for weekdays and seasons."),
            difference.couldBeChance ? say("That could be chance.") : Association.causeWarning,
        ]
    }
}
