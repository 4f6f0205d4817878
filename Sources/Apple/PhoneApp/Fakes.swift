import Foundation
import Observation
import Sharing
import SyncClient

// For previews.

@MainActor @Observable
final class FakeSync: SyncControl {
    static let code = PairingCode(
        server: URL(string: "http://192.168.1.10:8310") ?? URL(filePath: "/"), token: "token",
        certificateHash: nil)

    private(set) var pairing: Pairing?
    private(set) var status = Syncer.Status()
    let sentSoFar: Int? = nil
    let problem: String? = nil

    init(isPaired: Bool) {
        pairing = isPaired ? Pairing(code: Self.code, groups: SyncGroup.usual) : nil
    }

    func syncNow() { status.lastFinished = .now }
    func choose(_ groups: Set<SyncGroup>) { pairing?.groups = groups }
    func unpair() { pairing = nil }
}

@MainActor @Observable
final class FakeReminders: ReminderSwitches {
    private var kinds: Set<ReminderKind> = [.goal]

    func isOn(_ kind: ReminderKind) -> Bool { kinds.contains(kind) }
    func turn(_ kind: ReminderKind, on isOn: Bool) { kinds[contains: kind] = isOn }
}
