import Caffeine
import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct WatchHome<Model: GoalKeeper & RewardShop, Log: DrinkLog, Recorder: WorkoutRecorder>: View {
    let walk: Model
    let caffeine: Log
    let recorder: Recorder
    let problem: String?

    var body: some View {
        List {
            ProblemSection(problem)
            NavigationLink {
                GoalScreen(walk: walk)
            } label: {
                GoalRing(walk.history[walk.history.today], diameter: 110)
            }
            NavigationLink {
                DrinksScreen(caffeine: caffeine)
            } label: {
                let level = caffeine.curve.milligrams(at: caffeine.now)
                FigureRow(say("Caffeine"), figure: "\(level.fixed()) mg")
            }
            NavigationLink {
                WorkoutScreen(recorder)
            } label: {
                Label(recorder.phase.localLinkTitle, systemImage: "figure.walk")
            }
        }
        .navigationTitle(say("Today"))
    }
}

private struct GoalScreen<Model: GoalKeeper & RewardShop>: View {
    let walk: Model
    @Environment(\.attempt) private var attempt

    var body: some View {
        let today = walk.history[walk.history.today]
        List {
            Text(today.localRemainder)
            FigureRow(say("Steps"), figure: (today.total.steps ?? 0).fixed())
            FigureRow(say("Coins"), figure: walk.record.ledger.balance.grouped)
            ForEach(walk.record.rewards, id: \.name) { RewardRow($0, in: walk) }
            GoalStepper(walk, attempt: attempt)
        }
        .navigationTitle(say("Walk"))
    }
}

private struct DrinksScreen<Log: DrinkLog>: View {
    let caffeine: Log

    var body: some View {
        List {
            CaffeineLevel(caffeine.curve, at: caffeine.now)
            NavigationLink(say("Add a drink")) { DrinkChoice(caffeine: caffeine) }
            Section(say("Today")) { LatestDrinks(caffeine, days: 1) }
        }
        .navigationTitle(say("Caffeine"))
    }
}

private struct DrinkChoice<Log: DrinkLog>: View {
    let caffeine: Log
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        List {
            DrinkButtons(caffeine.curve.drinksByHabit, log: caffeine) { dismiss() }
        }
        .navigationTitle(say("Add a drink"))
    }
}

struct WatchHomePreview: PreviewProvider {
    static var previews: some View {
        NavigationStack {
            WatchHome(
                walk: FakeWalk(), caffeine: FakeCaffeine(), recorder: FakeRecorder(), problem: nil)
        }
        GoalScreen(walk: FakeWalk())
        DrinksScreen(caffeine: FakeCaffeine())
        DrinkChoice(caffeine: FakeCaffeine())
    }
}
