import Foundation
import HealthCore
import HealthKit
import Sharing

/// What the server has acknowledged, as the file `sync.json`. These names are its format.
///
/// It is written only after an answer, so whatever has none is sent again.
struct SyncProgress: Codable, Equatable, Sendable {
    private static let deletionsKept = 2000

    var pairing: UUID?
    /// How far each type's whole history has been sent, by identifier.
    var anchors: [String: Data] = [:]
    /// The same for the recent days, which go first until the whole has caught up with them.
    var recentAnchors: [String: Data] = [:]
    var recentSince = Date.distantPast
    var caughtUpTypes: Set<String> = []
    /// Totals that are to be sent, and those of a day that had not ended.
    var owedTotals: Set<WantedTotal> = []
    var unfinishedTotals: Set<WantedTotal> = []
    /// Health forgets deletions, and a restored server needs them again.
    private var latestDeletions: [UUID] = []
    var owedDeletions: [UUID] = []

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
        recentSince = now - recentDays * Seconds.perDay
    }

    /// For a server that has lost some of what it had.
    func startingAgain(with pairing: Pairing, at now: Date) -> SyncProgress {
        var fresh = SyncProgress(of: pairing, at: now)
        fresh.latestDeletions = latestDeletions
        fresh.owedDeletions = latestDeletions
        return fresh
    }

    mutating func note(deletions: [UUID]) {
        latestDeletions = (latestDeletions + deletions).suffix(Self.deletionsKept)
    }
}

extension HKQueryAnchor {
    static func unarchived(from data: Data) throws -> HKQueryAnchor? {
        try NSKeyedUnarchiver.unarchivedObject(ofClass: HKQueryAnchor.self, from: data)
    }

    func archived() throws -> Data {
        try NSKeyedArchiver.archivedData(withRootObject: self, requiringSecureCoding: true)
    }
}
