import Foundation
import HealthCore

// How Caffeine's own state is written in a store and on a phone. These names are part of their
// formats.

package struct StoredCaffeineSettings: Codable, Equatable, Sendable {
    struct OwnDrink: Codable, Equatable {
        let name: String
        let milligrams: Double
    }

    let halfLife: Double
    let bedtime: Int
    let target: Double
    let drinks: [OwnDrink]
    let choices: Choices?

    package init(_ settings: CaffeineSettings) {
        halfLife = settings.halfLifeHours
        bedtime = settings.bedtime
        target = settings.bedtimeTarget
        drinks = settings.ownDrinks.map { OwnDrink(name: $0.name, milligrams: $0.milligrams) }
        choices = settings.choices
    }

    package var settings: CaffeineSettings {
        var settings = CaffeineSettings()
        settings.halfLifeHours = halfLife
        settings.bedtime = bedtime
        settings.bedtimeTarget = target
        settings.ownDrinks = drinks.map { Drink($0.name, milligrams: $0.milligrams) }
        settings.choices = choices ?? Choices()
        return settings
    }
}

package struct StoredChange: Codable, Equatable, Sendable {
    let added: UUID?
    let removed: StoredDose?

    package init(_ change: DoseChange) {
        added = change.addedID
        removed = change.removed.map(StoredDose.init)
    }

    package var change: DoseChange { DoseChange(addedID: added, removed: removed?.dose) }
}

package struct StoredDose: Codable, Equatable, Sendable {
    package let uuid: UUID
    /// ISO 8601.
    let at: String
    let name: String
    let milligrams: Double

    package init(_ dose: Dose) {
        uuid = dose.id
        at = HealthCalendar.utc.isoText(dose.date)
        name = dose.drink.name
        milligrams = dose.drink.milligrams
    }

    package var dose: Dose? {
        guard let date = Timestamp(at)?.date else { return nil }
        return Dose(id: uuid, Drink(name, milligrams: milligrams), at: date)
    }
}
