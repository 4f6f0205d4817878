import Caffeine
import Foundation
import HealthCore
import Walk

/// What every view below a page may use without having it passed down.
struct Environment: Sendable {
    @TaskLocal static var current = Environment()

    var language = Language.english
    var calendar = HealthCalendar.utc
    var now = Date(seconds: 0)
    /// Kilometres or miles.
    var unit: HealthUnit = "km"
    var tiles: String?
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

/// What a view needs to show the present caffeine level.
@MainActor
protocol CaffeineGauge: Sendable {
    var curve: CaffeineCurve { get }
    var now: Date { get }
}

/// Any gauge, as one type that the environment can hold.
///
/// It reads through to its base on every access and keeps no copy, so Observation sees the base's own properties.
struct AnyCaffeineGauge: CaffeineGauge {
    private let base: any CaffeineGauge

    init(_ base: some CaffeineGauge) { self.base = base }

    var curve: CaffeineCurve { base.curve }
    var now: Date { base.now }
}

/// What a view needs to show distance and coins.
@MainActor
protocol WalkProgress: Sendable {
    var record: WalkRecord { get }
    var history: WalkHistory { get }
}

/// Any walk progress, as one type that the environment can hold. It too keeps no copy.
struct AnyWalkProgress: WalkProgress {
    private let base: any WalkProgress

    init(_ base: some WalkProgress) { self.base = base }

    var record: WalkRecord { base.record }
    var history: WalkHistory { base.history }
}

extension CaffeineModel: CaffeineDiary {}
extension WalkModel: WalkProgress {}
