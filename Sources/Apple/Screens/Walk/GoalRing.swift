import Phrasing
import SwiftUI
import Walk

/// A day's distance as a share of its goal.
package struct GoalRing: View {
    private static let widthPerDiameter = 0.1

    private let day: WalkDay
    /// It grows with the text inside it.
    @ScaledMetric private var diameter: CGFloat

    package init(_ day: WalkDay, diameter: CGFloat) {
        self.day = day
        _diameter = ScaledMetric(wrappedValue: diameter, relativeTo: .largeTitle)
    }

    package var body: some View {
        let line = StrokeStyle(lineWidth: diameter * Self.widthPerDiameter, lineCap: .round)
        let distance = (day.total.isEstimated ? "≈" : "") + Localized.distance(day.distance)
        let goal = Localized.distance(day.goal)
        ZStack {
            Circle().stroke(Color.green.opacity(0.2), style: line)
            Circle()
                .trim(from: 0, to: min(1, day.progress))
                .stroke(Color.green, style: line)
                .rotationEffect(.degrees(-90))
            VStack {
                Text(distance).font(.title2.bold())
                Text(say("of \(goal)")).font(.footnote).foregroundStyle(.secondary)
            }
        }
        .frame(width: diameter, height: diameter)
        .frame(maxWidth: .infinity)
        .padding()
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(say("Daily goal"))
        .accessibilityValue(say("\(distance) of \(goal)"))
    }
}

extension WalkDay {
    package var localRemainder: String {
        reachedGoal
            ? say("You reached your goal.") : say("\(Localized.distance(goal - distance)) to go.")
    }
}

struct GoalRingPreview: PreviewProvider {
    static var previews: some View { GoalRing(FakeWalk().history[FakeWalk.today], diameter: 180) }
}
