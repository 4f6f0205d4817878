import HealthCore
import Reports
import Walk
import Wording

struct WalkPage<Model: WalkProgress>: View {
    let model: Model
    /// The latest workouts on foot.
    var walks: [WorkoutEntry] = []
    var atlas = RouteAtlas([])
    /// The heat map's year; nil for the year up to the latest data.
    var year: Int?

    var body: Markup {
        let report = model.report
        Layout(title: say("Walk"), section: .walk) {
            Heading(say("Walk"))
            if report.history.days.isEmpty {
                ImportCard(isFirst: true)
                Card(say("Latest walks"), "wide walk") { TypedWalkForm() }
            } else {
                GoalCard(model: model)
                SpeedCard(speeds: report.speeds.first ?? report.history.walking, width: "half")
                NextBadgesCard(report: report)
                TotalsCard(report: report)
                for speeds in report.speeds.dropFirst() {
                    SpeedCard(speeds: speeds, width: "wide")
                }
                AtlasCard(atlas: atlas)
                Card(say("Latest walks"), "third walk", more: "/workouts") { latestWalks }
                RewardsCard(report: report)
                MenuCard(report: report)
                Card(say("Every day"), "wide walk") { HeatMap(history: report.history, year: year) }
                AchievementsCard(report: report)
            }
        }
    }

    @HTML private var latestWalks: Markup {
        if walks.isEmpty {
            Note(say("No workouts yet."))
        }
        WorkoutList(workouts: walks)
        TypedWalkForm()
    }
}

struct TypedWalkForm: View {
    var body: Markup {
        Disclosure(say("Type in a walk")) {
            PostForm("/walk/add", submit: say("Add the walk")) {
                InputField(
                    title: say("Distance, \(environment.unit.symbol)"), name: "distance",
                    kind: .number)
                InputField(title: say("Minutes"), name: "minutes", kind: .number)
                InputField(
                    title: say("Start, unless it has just ended"), name: "at", kind: .moment,
                    isRequired: false)
            }
            Note(
                say(
                    """
                    It counts toward the goal, but earns and unlocks nothing, \
                    since no device measured it.
                    """
                ))
        }
    }
}
