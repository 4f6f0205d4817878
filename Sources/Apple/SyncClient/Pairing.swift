import Foundation
import HealthCore
import Sharing
import SystemServices

/// The person's server and what may go there. It has the token, so it is kept in the Keychain.
package struct Pairing: Codable, Equatable, Sendable {
    private static let secretName = "pairing"

    /// Tells this pairing's progress from an earlier one's.
    let id: UUID
    package let code: PairingCode
    package var groups: Set<SyncGroup>

    package init(code: PairingCode, groups: Set<SyncGroup>) {
        id = UUID()
        self.code = code
        self.groups = groups
    }

    /// Nil where the phone is not paired.
    package init?(in secrets: some SecretStore) throws {
        guard let data = try secrets.secret(named: Self.secretName) else { return nil }
        self = try JSONDecoder().decode(Pairing.self, from: data)
    }

    package func write(to secrets: some SecretStore) throws {
        try secrets.setSecret(try sortedJSON(), named: Self.secretName)
    }

    package static func remove(from secrets: some SecretStore) throws {
        try secrets.setSecret(nil, named: secretName)
    }
}
