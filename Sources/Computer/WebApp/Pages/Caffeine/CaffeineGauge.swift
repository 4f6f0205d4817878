import Caffeine
import Foundation
import Reports

/// What a view needs to show the present caffeine level.
@MainActor
protocol CaffeineGauge: Sendable {
    var curve: CaffeineCurve { get }
    var now: Date { get }
}

extension CaffeineGauge {
    var report: CaffeineReport { CaffeineReport(curve, at: now) }
}

/// What Caffeine's own page needs besides.
@MainActor
protocol CaffeineDiary: CaffeineGauge {
    var sleep: SleepComparison? { get }
}

extension CaffeineModel: CaffeineDiary {}

/// Any gauge, as one type that the environment can hold.
///
/// It reads through to its base on every access and keeps no copy, so Observation sees the base's
/// own properties.
struct AnyCaffeineGauge: CaffeineGauge {
    private let base: any CaffeineGauge

    init(_ base: some CaffeineGauge) { self.base = base }

    var curve: CaffeineCurve { base.curve }
    var now: Date { base.now }
}
