import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct MenuScreen<Keeper: MenuKeeper>: View {
    let walk: Keeper
    let guide: @MainActor () async throws -> Void
    @State private var name = ""
    @Environment(\.attempt) private var attempt

    var body: some View {
        List {
            Section { state }
            Section {
                ForEach(walk.record.todaysMenu.entries, id: \.exercise) { entry in
                    if entry.exercise.isOwn {
                        stepper(for: entry).swipeActions { deleteButton(for: entry.exercise) }
                    } else {
                        stepper(for: entry)
                    }
                }
            } footer: {
                Text(walk.record.localMenuTrend)
            }
            Section(say("Add your own exercise")) { newExercise }
        }
        .navigationTitle(say("Strength menu"))
    }

    @ViewBuilder private var state: some View {
        switch walk.record.menuState(in: walk.history) {
        case .locked where walk.history[walk.record.today].reachedGoal:
            Text(say("Typed distance does not unlock it, since no device measured it."))
        case .locked:
            Text(say("Walking today's goal unlocks it."))
        case .unlocked:
            Button(say("Set by set")) { attempt(guide) }
            Button(say("I did it")) { attempt { try await walk.finishMenu() } }
        case .finished:
            Text(say("Finished for today."))
        }
    }

    private func stepper(for entry: StrengthMenu.Entry) -> some View {
        let count = attempt.binding(entry.count) {
            try await walk.addExercise(named: entry.exercise.title, count: $0)
        }
        return Stepper(value: count, in: StrengthMenu.allowedCounts) {
            FigureRow(entry.exercise.localTitle, figure: entry.count.grouped)
        }
    }

    private func deleteButton(for exercise: Exercise) -> some View {
        Button(say("Delete"), role: .destructive) {
            attempt { try await walk.removeExercise(named: exercise.title) }
        }
    }

    @ViewBuilder private var newExercise: some View {
        let firstCount = 10
        TextField(say("Name of the exercise"), text: $name)
        Button(say("Add the exercise")) {
            attempt {
                try await walk.addExercise(named: name, count: firstCount)
                name = ""
            }
        }
        .disabled(name.isEmpty)
    }
}

struct MenuScreenPreview: PreviewProvider {
    static var previews: some View { MenuScreen(walk: FakeWalk(kilometers: 11)) {} }
}
