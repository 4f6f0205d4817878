import Caffeine
import Foundation
import GenkiStore

// How Caffeine's own state is written in a store. These names are part of the store's format.

struct StoredSettings: Codable {
    struct OwnDrink: Codable {
        let name: String
        let milligrams: Double
    }

    static let setting = AppSetting<StoredSettings>("caffeine")

    let halfLife: Double
    let bedtime: Int
    let target: Double
    let drinks: [OwnDrink]

    init(_ settings: CaffeineSettings) {
        halfLife = settings.halfLifeHours
        bedtime = settings.bedtime
        target = settings.bedtimeTarget
        drinks = settings.ownDrinks.map { OwnDrink(name: $0.name, milligrams: $0.milligrams) }
    }

    var settings: CaffeineSettings {
        var settings = CaffeineSettings()
        settings.halfLifeHours = halfLife
        settings.bedtime = bedtime
        settings.bedtimeTarget = target
        settings.ownDrinks = drinks.map { Drink($0.name, milligrams: $0.milligrams) }
        return settings
    }
}

struct StoredChange: Codable {
    static let setting = AppSetting<[StoredChange]>(SettingsAboutSamples.caffeineUndo)

    let added: UUID?
    let removed: StoredDose?

    init(_ change: DoseChange) {
        added = change.addedID
        removed = change.removed.map(StoredDose.init)
    }

    var change: DoseChange { DoseChange(addedID: added, removed: removed?.dose) }
}

struct StoredDose: Codable {
    let uuid: UUID
    /// ISO 8601.
    let at: String
    let name: String
    let milligrams: Double

    init(_ dose: Dose) {
        uuid = dose.id
        at = HealthCalendar.utc.isoText(dose.date)
        name = dose.drink.name
        milligrams = dose.drink.milligrams
    }

    var dose: Dose? {
        guard let date = Timestamp(at)?.date else { return nil }
        return Dose(id: uuid, Drink(name, milligrams: milligrams), at: date)
    }
}
