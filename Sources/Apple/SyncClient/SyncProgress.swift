import Foundation
import HealthCore
import Sharing

/// What the server has acknowledged, as the file `sync.json`. These names are its format.
///
/// It is written only after an answer, so whatever has none is sent again.
struct SyncProgress: Codable, Equatable, Sendable {
    var pairing: UUID?
    var position = HealthPosition()
    /// The totals that the server has asked for.
    var wantedTotals: Set<WantedTotal> = []
    var greeting = SyncGreeting()
    /// The version of the phone's coins and settings that the server has.
    var sharedVersion: String?
    var lastFinished: Date?
    /// The server's word on the latest entry that it could not take.
    var warning: String?

    init() {}

    init(of pairing: Pairing, at now: Date) {
        let recentDays = 7.0
        self.pairing = pairing.id
        position.recentSince = now - recentDays * Seconds.perDay
    }

    var hasGreeted: Bool { greeting.store != nil }

    /// For a server that has lost some of what it had.
    func startingAgain(with pairing: Pairing, at now: Date) -> SyncProgress {
        var fresh = SyncProgress(of: pairing, at: now)
        fresh.position.latestDeletions = position.latestDeletions
        fresh.position.owedDeletions = position.latestDeletions
        return fresh
    }
}
