import Foundation
import HealthCore
@_exported import Phrasing
import Preferences

/// What every view below a page may use without having it passed down.
struct Environment: Sendable {
    @TaskLocal static var current = Environment()

    var language = Language.english
    var calendar = HealthCalendar.utc
    var now = Date(seconds: 0)
    /// Kilometres or miles.
    var unit: HealthUnit = "km"
    var tiles: TileServer?
    /// Whose store this is, where the person has said.
    var storeName: String?
    /// Whether pages follow the store. The gallery's do not.
    var isLive = true
    var caffeine: AnyCaffeineGauge?
    var walk: AnyWalkProgress?

    var today: Day { calendar.day(of: now) }

    @MainActor func render(@HTML _ content: () throws -> Markup) rethrows -> String {
        try Audience.$ofTask.withValue(audience) {
            try Self.$current.withValue(self) { try content().html }
        }
    }

    /// Runs code whose texts are for this environment's reader.
    @MainActor func run(_ work: () async throws -> Void) async rethrows {
        try await Audience.$ofTask.withValue(audience) {
            try await Self.$current.withValue(self) { try await work() }
        }
    }

    private var audience: Audience { Audience(language: language, calendar: calendar, unit: unit) }
}

extension View {
    var environment: Environment { .current }
}
