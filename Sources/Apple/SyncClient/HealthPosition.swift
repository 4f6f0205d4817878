import Foundation
import HealthKit
import Sharing

/// How far Health has been read. It is a part of `sync.json`, and these names are its format.
struct HealthPosition: Codable, Equatable, Sendable {
    private static let deletionsKept = 2000

    /// How far each type's whole history has been read, by identifier.
    var anchors: [String: Data] = [:]
    /// The same for the recent days, which go first until the whole has caught up with them.
    var recentAnchors: [String: Data] = [:]
    var recentSince = Date.distantPast
    var caughtUpTypes: Set<String> = []
    /// The totals that went before their day had ended.
    var unfinishedTotals: Set<WantedTotal> = []
    /// Health forgets deletions, and a restored server needs them again.
    var latestDeletions: [UUID] = []
    var owedDeletions: [UUID] = []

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
