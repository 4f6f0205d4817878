import Charts
import HealthCore
import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct TodayScreen<Progress: WalkProgress, Recorder: WorkoutRecorder>: View {
    let walk: Progress
    let recorder: Recorder
    let problem: String?

    var body: some View {
        let history = walk.history
        let today = history[history.today]
        List {
            ProblemSection(problem)
            Section {
                GoalRing(today, diameter: 180)
                FigureRow(say("Steps"), figure: (today.total.steps ?? 0).fixed())
                FigureRow(say("Streak"), figure: Localized.days(history.streak(on: history.today)))
                FigureRow(say("Coins"), figure: walk.record.ledger.balance.grouped)
            } footer: {
                Text(history.days.isEmpty ? noDataAdvice : today.localRemainder)
            }
            Section {
                NavigationLink {
                    WorkoutScreen(recorder)
                } label: {
                    Label(recorder.phase.localLinkTitle, systemImage: "record.circle")
                }
            }
            Section(say("Steps in the past week")) { weekChart }
        }
        .navigationTitle(say("Today"))
    }

    /// Health does not tell a refusal from an empty phone.
    private var noDataAdvice: String {
        say("Health shows Genki no steps yet. You can allow them in Settings, under Health.")
    }

    private var weekChart: some View {
        Chart {
            ForEach(Array(walk.history.today.pastWeek), id: \.self) { day in
                let steps = walk.history[day].total.steps ?? 0
                BarMark(
                    x: .value(say("Day"), Localized.weekday(day)), y: .value(say("Steps"), steps)
                )
                .foregroundStyle(Color.green.opacity(walk.history[day].reachedGoal ? 1 : 0.5))
                .accessibilityLabel(Localized.fullDate(day))
                .accessibilityValue(steps.fixed())
            }
        }
        .frame(height: 160)
    }
}

struct TodayScreenPreview: PreviewProvider {
    static var previews: some View {
        NavigationStack { TodayScreen(walk: FakeWalk(), recorder: FakeRecorder(), problem: nil) }
    }
}
