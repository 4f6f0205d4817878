import Caffeine
import Foundation
import HealthCore
import Observation

/// A made-up morning of coffee, for previews.
@MainActor @Observable
package final class FakeCaffeine: DrinkLog, CaffeineTuner {
    package let now = HealthCalendar.utc.start(of: FakeWalk.today) + 11 * Seconds.perHour
    private var doses: [Dose] = []
    private var settings = CaffeineSettings()

    package init() {
        doses = [
            Dose(.smallCoffee, at: now - 3 * Seconds.perHour),
            Dose(Drink("", milligrams: 40), at: now - Seconds.perHour, source: "Another app"),
        ]
    }

    package var curve: CaffeineCurve {
        CaffeineCurve(doses: doses, settings: settings, calendar: .utc)
    }

    package func add(_ drink: Drink, at date: Date?, replacing old: UUID?) -> Dose? {
        doses.removeAll { $0.id == old }
        doses.append(Dose(drink, at: date ?? now))
        return doses.last
    }

    package func remove(_ id: UUID) { doses.removeAll { $0.id == id } }

    package func updateSettings(
        _ update: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) throws {
        try update(&settings)
    }
}
