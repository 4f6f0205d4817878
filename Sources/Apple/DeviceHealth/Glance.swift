import Caffeine
import Foundation
import HealthCore
import SystemServices

/// What the Watch app leaves for its complications, which run in a process of their own.
///
/// It is kept in the Keychain, since a free Apple ID has no shared folder.
package struct Glance: Codable, Equatable, Sendable {
    package static let daysOfDrinks = 3
    private static let secretName = "glance"

    package var settings = StoredCaffeineSettings(CaffeineSettings())
    /// All recent drinks, for when Health is locked.
    package var drinks: [StoredDose] = []
    /// Those of them that Health does not have.
    package var unsavedDrinks: [StoredDose] = []
    /// The day that `meters` is of.
    package var day: String?
    package var meters = 0.0
    package var goal: Double
    package var unit = "km"

    package init(goal: Double) { self.goal = goal }

    /// Nil before the app has first run.
    package init?(in secrets: some SecretStore) throws {
        guard let data = try secrets.secret(named: Self.secretName) else { return nil }
        self = try JSONDecoder().decode(Glance.self, from: data)
    }

    package func write(to secrets: some SecretStore) throws {
        try secrets.setSecret(try sortedJSON(), named: Self.secretName)
    }
}
