import Foundation
import HealthCore

/// Drinks are samples, and travel as those do. Only the settings are shared here.
extension CaffeineSettings {
    private enum Name {
        static let halfLife = "halfLife"
        static let bedtime = "bedtime"
        static let target = "target"
        static let drinkPrefix = "drink "
    }

    package mutating func noteChoices(at now: Date) {
        let standard = CaffeineSettings()
        var values: [String: String] = [:]
        if halfLifeHours != standard.halfLifeHours { values[Name.halfLife] = String(halfLifeHours) }
        if bedtime != standard.bedtime { values[Name.bedtime] = String(bedtime) }
        if bedtimeTarget != standard.bedtimeTarget { values[Name.target] = String(bedtimeTarget) }
        for drink in ownDrinks {
            values[Name.drinkPrefix + drink.name] = String(drink.milligrams)
        }
        choices.note(values, at: now)
    }

    package mutating func merge(_ other: Choices, at now: Date) throws {
        noteChoices(at: now)
        let before = choices
        try choices.merge(other)
        guard choices != before else { return }
        let standard = CaffeineSettings()
        halfLifeHours = try choices.decoded(Name.halfLife) ?? standard.halfLifeHours
        bedtime = try choices.decoded(Name.bedtime) ?? standard.bedtime
        bedtimeTarget = try choices.decoded(Name.target) ?? standard.bedtimeTarget
        ownDrinks = choices.values(under: Name.drinkPrefix).map {
            Drink($0.name, milligrams: Double($0.value) ?? 0)
        }
        try validate()
    }
}
