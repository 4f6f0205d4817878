import Caffeine
import Foundation
import HealthCore
import Walk

/// The coins and settings that follow a person between phone, Watch and server.
package struct SharedApps: Codable, Equatable, Sendable {
    private let walk: SharedWalk
    private let caffeine: Choices

    /// What a device has now.
    package init(walk walkLog: some WalkLog, caffeine caffeineLog: some CaffeineLog) async throws {
        let now = walkLog.now
        walk = try await walkLog.updateOwnState { try $0.share(at: now) }
        caffeine = try await caffeineLog.updateSettings { $0.noteChoices(at: now) }.choices
    }

    /// Gives a device all that it lacks. Doing that again changes nothing.
    package func merge(intoWalk walkLog: some WalkLog, caffeine caffeineLog: some CaffeineLog)
        async throws
    {
        let now = walkLog.now
        try await walkLog.updateOwnState { try $0.merge(walk, at: now) }
        try await caffeineLog.updateSettings { try $0.merge(caffeine, at: now) }
    }

    /// A short text that changes whenever the content does.
    package func version() throws -> String { String(StableHash.of(try sortedJSON()), radix: 16) }
}
