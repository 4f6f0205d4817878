import HealthCore
import Phrasing
import SwiftUI
import Walk

/// Changes a daily goal by half a kilometre or mile at a time.
package struct GoalStepper: View {
    private static let step = 0.5
    /// Within the allowed goals, in kilometres and in miles.
    private static let offeredGoals = 0.5...100

    @Binding private var meters: Double
    private let unit: HealthUnit

    package init(meters: Binding<Double>, unit: HealthUnit) {
        _meters = meters
        self.unit = unit
    }

    /// For the goal from today on.
    package init(_ walk: some GoalKeeper, attempt: Attempt) {
        let today = walk.record.today
        let goal = attempt.binding(walk.history[today].goal) {
            try await walk.setGoal($0, from: today)
        }
        self.init(meters: goal, unit: walk.record.unit)
    }

    package var body: some View {
        // 10 km are 6.2 miles, from which a step should lead to a round figure.
        let length = Binding(
            get: { unit.length(meters) },
            set: { meters = ($0 / Self.step).rounded() * Self.step * unit.meters })
        Stepper(value: length, in: Self.offeredGoals, step: Self.step) {
            TitleAndNote(Localized.distance(meters), say("Daily goal")).font(.headline)
        }
    }
}

struct GoalStepperPreview: PreviewProvider {
    static var previews: some View { GoalStepper(meters: .constant(Goals.standard), unit: "km") }
}
