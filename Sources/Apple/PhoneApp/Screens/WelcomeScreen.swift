import Phrasing
import Screens
import SwiftUI

/// Says what Genki is about to ask Health for, and why.
struct WelcomeScreen: View {
    let begin: @MainActor () -> Void

    var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 24) {
                Text(say("Welcome to Genki"))
                    .font(.largeTitle.bold())
                    .accessibilityAddTraits(.isHeader)
                TitleAndNote(
                    say("Walk"),
                    say("Reach your daily goal, earn coins, and spend them on rewards."))
                TitleAndNote(
                    say("Caffeine"),
                    say("See what is left in your body, and when to have the last cup."))
                TitleAndNote(
                    say("Yours alone"),
                    say(
                        """
                        Genki has no account, and sends nothing unless you pair it with your own \
                        server.
                        """
                    ))
                Text(say("Next, Health asks whether Genki may read your steps and distance."))
                Button(action: begin) {
                    Text(say("Continue")).frame(maxWidth: .infinity)
                }
                .buttonStyle(.borderedProminent)
                .controlSize(.large)
                Text(say("Genki informs; it does not diagnose."))
                    .font(.footnote)
                    .foregroundStyle(.secondary)
            }
            .padding()
        }
    }
}

struct WelcomeScreenPreview: PreviewProvider {
    static var previews: some View { WelcomeScreen {} }
}
