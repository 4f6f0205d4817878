import HealthCore
import Phrasing
import PresentationUI
import Screens
import SwiftUI
import Walk
import Wording

extension GoalChoice: ViewSheet {
    package func content(answer: @escaping @MainActor (Double) -> Void) -> some View {
        GoalForm(choice: self, answer: answer)
    }
}

extension GoalReached: ViewSheet {
    package func content(answer: @escaping @MainActor (()) -> Void) -> some View {
        SheetPage(say("Goal reached"), symbol: "trophy", accept: say("OK")) {
            answer(())
        } content: {
            FigureRow(say("Today"), figure: Localized.distance(day.distance))
            FigureRow(say("Streak"), figure: Localized.days(streak))
        }
    }
}

extension CoinsEarned: ViewSheet {
    package func content(answer: @escaping @MainActor (()) -> Void) -> some View {
        SheetPage(
            say("You earned \(Localized.coins(coins))"), symbol: "star.circle", accept: say("OK")
        ) {
            answer(())
        } content: {
            ForEach(lines, id: \.achievement) { line in
                let times = line.times > 1 ? " × \(line.times.grouped)" : ""
                FigureRow(line.achievement.localTitle + times, figure: "+\(line.coins.grouped)")
            }
            if let badges = startingBadges {
                Text(
                    say(
                        badges, one: "You start with 1 badge.",
                        many: "You start with \(badges.grouped) badges."))
            }
            Text(say("You now have \(balance.grouped)."))
        }
    }
}

extension MenuOffer: ViewSheet {
    package func content(answer: @escaping @MainActor (Answer) -> Void) -> some View {
        SheetPage(say("Today's strength menu"), symbol: "dumbbell", accept: say("Set by set")) {
            answer(.guideMe)
        } content: {
            ForEach(menu.activeEntries, id: \.exercise) { entry in
                FigureRow(entry.exercise.localTitle, figure: entry.count.grouped)
            }
        } alternatives: {
            Button(say("I did it")) { answer(.done) }
            Button(say("Not now")) { answer(.notNow) }
        }
    }
}

extension MenuStep: ViewSheet {
    package func content(answer: @escaping @MainActor (Bool) -> Void) -> some View {
        SheetPage(set.localText, symbol: "dumbbell", accept: say("Done")) {
            answer(true)
        } content: {
            Text(say("Set \(String(number)) of \(String(total))"))
            ProgressView(value: Double(number - 1), total: Double(total)).accessibilityHidden(true)
            if let next {
                Text(say("Then: \(next.localText)")).foregroundStyle(.secondary)
            }
        } alternatives: {
            Button(say("Stop")) { answer(false) }
        }
    }
}

private struct GoalForm: View {
    let choice: GoalChoice
    let answer: @MainActor (Double) -> Void
    @State private var meters: Double

    init(choice: GoalChoice, answer: @escaping @MainActor (Double) -> Void) {
        self.choice = choice
        self.answer = answer
        meters = choice.defaultAnswer
    }

    var body: some View {
        SheetPage(say("Choose your daily goal"), symbol: "target", accept: say("Start walking")) {
            answer(meters)
        } content: {
            Text(
                say(
                    """
                    From today, every day that reaches it earns coins. \
                    Past days count for badges and records, and bring a welcome gift.
                    """))
            if let usual = choice.usualDistance {
                Text(say("Your usual day is \(Localized.distance(usual)).")).foregroundStyle(
                    .secondary)
            }
            GoalStepper(meters: $meters, unit: choice.unit)
        }
    }
}

/// What Walk's sheets have in common. It scrolls, for the largest text sizes.
private struct SheetPage<Content: View, Alternatives: View>: View {
    private let title: String
    private let symbol: String
    private let accept: String
    private let action: @MainActor () -> Void
    private let content: Content
    private let alternatives: Alternatives

    init(
        _ title: String, symbol: String, accept: String, action: @escaping @MainActor () -> Void,
        @ViewBuilder content: () -> Content,
        @ViewBuilder alternatives: () -> Alternatives = { EmptyView() }
    ) {
        self.title = title
        self.symbol = symbol
        self.accept = accept
        self.action = action
        self.content = content()
        self.alternatives = alternatives()
    }

    var body: some View {
        ScrollView {
            VStack(spacing: 16) {
                Image(systemName: symbol)
                    .font(.largeTitle)
                    .foregroundStyle(Color.green)
                    .accessibilityHidden(true)
                Text(title).font(.title2.bold()).accessibilityAddTraits(.isHeader)
                content
                Button(action: action) { Text(accept).frame(maxWidth: .infinity) }
                    .buttonStyle(.borderedProminent)
                    .controlSize(.large)
                alternatives
            }
            .multilineTextAlignment(.center)
            .padding()
        }
        .presentationDetents([.medium, .large])
    }
}

struct WalkSheetsPreview: PreviewProvider {
    static var previews: some View {
        let walk = FakeWalk(kilometers: 11)
        GoalChoice(unit: "km", usualDistance: 8200).content { _ in }
        GoalReached(walk.history[FakeWalk.today], streak: 3, unit: "km").content { _ in }
        CoinsEarned(walk.record.ledger.entries, balance: 300, badges: 4).content { _ in }
        MenuOffer(.standard).content { _ in }
        MenuStep.all(of: .standard)[0].content { _ in }
    }
}
