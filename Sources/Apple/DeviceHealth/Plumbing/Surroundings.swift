import Foundation
import HealthCore
import Phrasing

/// The device's clock, language and folders. A test has its own.
package struct Surroundings: Sendable {
    package var now: @Sendable () -> Date = { Date() }
    package var timeZone: @Sendable () -> TimeZone = { .current }
    package var sleep: @Sendable (TimeInterval) async throws -> Void = {
        try await Task.sleep(for: .seconds($0))
    }
    package var language = Language(
        acceptLanguage: Locale.preferredLanguages.joined(separator: ","))
    /// Makes an audience that of all views.
    package var adopt: @Sendable (Audience) -> Void = { $0.adoptForProcess() }
    /// For what cannot be worked out again.
    package var stateFolder = Self.folder(.applicationSupportDirectory)
    /// For figures from Health, which are thus in no backup.
    package var cacheFolder = Self.folder(.cachesDirectory)

    package init() {}

    package var calendar: HealthCalendar { HealthCalendar(timeZone: timeZone()) }

    private static func folder(_ kind: FileManager.SearchPathDirectory) -> URL {
        FileManager.default.urls(for: kind, in: .userDomainMask)[0].appending(path: "Genki")
    }
}
