import HealthCore
import Walk
import Wording

extension Achievement {
    package var localTitle: String {
        switch self {
        case .streak(let days): say("\(String(days))-day streak")
        case .milestone(let kilometers): say("\(kilometers.grouped) km in all")
        case .best(.walking, let distance): say("Fastest \(distance.localTitle) walk")
        case .best(.running, let distance): say("Fastest \(distance.localTitle) run")
        default: say(name: title)
        }
    }
}

extension EffortDistance {
    package var localTitle: String { say(name: title.lowercased()) }
}

extension Exercise {
    package var localTitle: String { isOwn ? title : say(name: title) }
}

extension ExerciseSet {
    package var localText: String { "\(exercise.localTitle) × \(repetitions)" }
}

extension WalkTotal {
    package var distanceText: String {
        (isEstimated ? "≈" : "") + Localized.distance(distance)
    }
}

extension NextBadge {
    package var localWay: String {
        switch way {
        case .goalDays(let days):
            say(days, one: "1 more goal day", many: "\(days.grouped) more goal days")
        case .meters(let meters): say("\(Localized.distance(meters)) farther")
        }
    }
}

extension WalkRecord {
    package var localMenuTrend: String {
        switch settings.menuProgress.trend(on: today) {
        case .eased:
            say("It is lighter after your break.")
        case .grows(afterFinishes: 0):
            say("It grows tomorrow.")
        case .grows(let finishes):
            say(
                finishes, one: "Finish it once more, and it grows.",
                many: "Finish it \(finishes.grouped) more times, and it grows.")
        case .fullyGrown:
            say("It has grown to twice the counts that you set.")
        }
    }
}

extension Stride {
    package var localBasis: String {
        switch basis {
        case .measured: say("as your phone measured it")
        case .distanceOverSteps: say("from distance over steps")
        case .height: say("estimated from your height")
        case .usual: say("a usual stride, since yours is not known")
        }
    }
}

extension WorkoutActivity {
    package var localTitle: String { say(name: name.spelledOut) }
}
