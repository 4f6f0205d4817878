import Foundation

// This module's protocols are what the shells in Apps/ provide. They are public only because an
// Xcode target sees nothing else.

/// The Keychain, which an app shares with its complications.
public protocol SecretStore: Sendable {
    /// Nil where there is none.
    func secret(named name: String) throws -> Data?
    /// Nil removes it.
    func setSecret(_ secret: Data?, named name: String) throws
}
