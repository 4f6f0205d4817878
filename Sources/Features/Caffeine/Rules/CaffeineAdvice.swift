import Foundation
import HealthCore

/// What a person can still drink, given their target for bedtime.
package enum CaffeineAdvice: Equatable, Sendable {
    /// What is already drunk passes the target. The level is back at it at that moment.
    case overTarget(until: Date)
    /// The level is within the target, but the night has begun.
    case pastBedtime
    case smallCoffeeFits(until: Date)
    /// A small coffee would pass the target. This is the strongest drink that would not.
    case onlyWeakerFits(Drink, until: Date)
    case nothingFits
}

extension CaffeineCurve {
    /// For so long after bedtime, the night at stake is this one and not the next.
    private static let lateEvening = 4 * Seconds.perHour

    package func advice(at now: Date) -> CaffeineAdvice {
        let tonight = bedtime(after: now - Self.lateEvening)
        let bedtime = max(now, tonight)
        let level = milligrams(at: bedtime)
        guard level <= settings.bedtimeTarget else {
            let halfLives = log2(level / settings.bedtimeTarget)
            return .overTarget(until: bedtime + halfLives * settings.halfLife)
        }
        guard now <= tonight else { return .pastBedtime }
        if let latest = latestTime(for: .smallCoffee, now: now) {
            return .smallCoffeeFits(until: latest)
        }
        for drink in settings.drinks.sorted(by: { $0.milligrams > $1.milligrams }) {
            if let latest = latestTime(for: drink, now: now) {
                return .onlyWeakerFits(drink, until: latest)
            }
        }
        return .nothingFits
    }

    /// All drinks, with those first that the person has had most often.
    package var drinksByHabit: [Drink] {
        let counts = Dictionary(grouping: doses, by: \.drink.name.folded).mapValues(\.count)
        return settings.drinks.sorted { counts[$0.name.folded] ?? 0 > counts[$1.name.folded] ?? 0 }
    }
}
