import Foundation
import Phrasing
import PresentationUI
import Sharing
import SwiftUI
import SyncClient

/// Asks whether to pair with a server. The answer is what may go there; nothing means no.
struct PairingOffer: ViewSheet {
    let code: PairingCode
    var groups = SyncGroup.usual
    /// Why the last try failed.
    var problem: String?
    let defaultAnswer: Set<SyncGroup> = []

    func content(answer: @escaping @MainActor (Set<SyncGroup>) -> Void) -> some View {
        PairingForm(offer: self, answer: answer)
    }
}

private struct PairingForm: View {
    let offer: PairingOffer
    let answer: @MainActor (Set<SyncGroup>) -> Void
    @State private var groups: Set<SyncGroup>

    init(offer: PairingOffer, answer: @escaping @MainActor (Set<SyncGroup>) -> Void) {
        self.offer = offer
        self.answer = answer
        groups = offer.groups
    }

    var body: some View {
        NavigationStack {
            Form {
                Section {
                    LabeledContent(say("Server"), value: offer.code.host)
                    if !offer.code.isEncrypted {
                        Label(
                            say("This is not encrypted. Others on the network could read it."),
                            systemImage: "lock.open")
                    }
                } footer: {
                    Text(say("Pair only with a code that your own Genki shows."))
                }
                GroupSwitches(groups: $groups)
                Section {
                    if let problem = offer.problem {
                        Label(say(message: problem), systemImage: "exclamationmark.triangle")
                    }
                    Button(say("Pair")) { answer(groups) }.disabled(groups.isEmpty)
                    Button(say("Cancel"), role: .cancel) { answer([]) }
                }
            }
            .navigationTitle(say("Sync to your Genki"))
        }
    }
}

struct GroupSwitches: View {
    @Binding var groups: Set<SyncGroup>

    var body: some View {
        Section {
            ForEach(SyncGroup.allCases, id: \.self) { group in
                Toggle(group.localTitle, isOn: $groups[contains: group])
            }
        } header: {
            Text(say("What to send"))
        } footer: {
            Text(say("Everything else includes cycle tracking and symptoms."))
        }
    }
}

struct PairingOfferPreview: PreviewProvider {
    static var previews: some View { PairingOffer(code: FakeSync.code).content { _ in } }
}
