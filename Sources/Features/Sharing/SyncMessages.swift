import Caffeine
import Foundation

// What Genki's own phone app and the server say to each other besides samples.

/// A page's member `app`.
package struct SyncGreeting: Codable, Equatable, Sendable {
    /// The `store` of the last answer.
    package var store: String?
    /// The `version` of the last answer.
    package var version: String?
    /// Left out while it has not changed.
    package var shared: SharedApps?

    package init() {}
}

/// A day whose total the phone should send.
package struct WantedTotal: Codable, Hashable, Sendable {
    package let type: String
    /// A moment of the day, in seconds since 1970.
    package let at: Double

    package init(type: String, at date: Date) {
        self.type = type
        at = date.timeIntervalSince1970
    }

    package var date: Date { Date(timeIntervalSince1970: at) }
}

/// The answer's member `app`.
package struct SyncAnswer: Codable, Equatable, Sendable {
    /// The days for which the server lists its drinks.
    package static let daysOfDrinks = 30.0

    /// Stands for the store, and for how much it has.
    package let store: String
    /// Whether the store may lack what it once acknowledged, as after a restore.
    package let startsAgain: Bool
    package let wantedTotals: [WantedTotal]
    package var version: String?
    /// Left out where the phone has that version.
    package var shared: SharedApps?
    /// All that were logged on the server lately; nil for a token that is not a phone's.
    package var drinks: [StoredDose]?

    package init(store: String, startsAgain: Bool, wantedTotals: [WantedTotal]) {
        self.store = store
        self.startsAgain = startsAgain
        self.wantedTotals = wantedTotals
    }
}
