import Caffeine
import Foundation
import Wording

extension Drink {
    package var amountText: String { "\(milligrams.brief) mg" }

    /// The person's own name for a drink stays as it is.
    package var localName: String {
        Self.standard.contains { $0.name == name } ? say(name: name) : name
    }
}

extension Band {
    package var localTitle: String {
        switch self {
        case .low: say("Low")
        case .medium: say("Medium")
        case .high: say("High")
        }
    }
}

extension CaffeineAdvice {
    package func localText(at now: Date) -> String {
        func clock(_ date: Date) -> String { Localized.clock(date, seenFrom: now) }
        return switch self {
        case .overTarget(let until):
            say("You are already over your target for tonight, until \(clock(until)).")
        case .pastBedtime:
            say("It is past your bedtime, so a drink now counts against tonight.")
        case .smallCoffeeFits(let until):
            say("A small coffee fits until \(clock(until)).")
        case .onlyWeakerFits(let drink, let until):
            say(
                """
                A small coffee would pass your target. \
                \(drink.localName) fits until \(clock(until)).
                """
            )
        case .nothingFits:
            say("Any further drink would pass your target.")
        }
    }
}
