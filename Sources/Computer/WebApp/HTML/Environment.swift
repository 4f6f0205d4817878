import Foundation
import HealthCore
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

    @MainActor func render(@HTML _ content: () -> Markup) -> String {
        Self.$current.withValue(self) { content().html }
    }
}

extension View {
    var environment: Environment { .current }
}
