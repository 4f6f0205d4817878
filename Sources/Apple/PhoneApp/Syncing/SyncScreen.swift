import Foundation
import Phrasing
import Screens
import Sharing
import SwiftUI
import SyncClient
import Wording

struct SyncScreen<Control: SyncControl>: View {
    let sync: Control
    let offerPairing: @MainActor (_ link: String) async throws -> Void
    @State private var link = ""
    @State private var isAskingToUnpair = false
    @Environment(\.attempt) private var attempt

    var body: some View {
        Form {
            if let pairing = sync.pairing {
                status(of: pairing)
                GroupSwitches(groups: attempt.binding(pairing.groups) { try await sync.choose($0) })
                Section { unpairButton }
            } else {
                instructions
            }
        }
        .navigationTitle(say("Sync"))
    }

    @ViewBuilder private var instructions: some View {
        Section {
            Text(
                say(
                    """
                    Genki needs no server. If you run Genki on a computer, this phone can keep it \
                    current.
                    """))
            Text(say("There, open Settings and then Your phone. Point the Camera at the code."))
        }
        Section(say("Or paste the code")) {
            TextField(say("Pairing code"), text: $link).autocorrectionDisabled()
            Button(say("Continue")) { attempt { try await offerPairing(link) } }
                .disabled(link.isEmpty)
        }
    }

    private func status(of pairing: Pairing) -> some View {
        Section {
            LabeledContent(say("Server"), value: pairing.code.host)
            LabeledContent(
                say("Last synced"), value: sync.status.lastFinished.map(Localized.moment) ?? noValue
            )
            if let problem = sync.problem {
                Label(say(message: problem), systemImage: "exclamationmark.triangle")
            }
            if let warning = sync.status.warning {
                TitleAndNote(say("The server skipped an entry"), say(message: warning))
            }
            if let count = sync.sentSoFar {
                LabeledContent(say("Sending…"), value: count.grouped)
            } else {
                Button(say("Sync now")) { attempt { await sync.syncNow() } }
            }
        } footer: {
            Text(say("Genki syncs by itself when iOS lets it, and whenever you open it."))
        }
    }

    private var unpairButton: some View {
        Button(say("Unpair"), role: .destructive) { isAskingToUnpair = true }
            .confirmationDialog(
                say("Stop syncing?"), isPresented: $isAskingToUnpair, titleVisibility: .visible
            ) {
                Button(say("Unpair"), role: .destructive) { attempt { try sync.unpair() } }
            } message: {
                Text(say("What the server has stays there."))
            }
    }
}

struct SyncScreenPreview: PreviewProvider {
    static var previews: some View {
        SyncScreen(sync: FakeSync(isPaired: false)) { _ in }
        SyncScreen(sync: FakeSync(isPaired: true)) { _ in }
    }
}
