import Foundation
import GenkiStore
import JSONText
import Preferences
import Wording

/// What the person has chosen for the store, and the changes of zone that their data suggests.
package struct SettingsReport: Sendable {
    package let calendar: HealthCalendar
    package let suggestedZoneChanges: [Day: TimeZone]
    /// Units' symbols, by the type's identifier.
    package let units: [String: String]
    package let characteristics: [Characteristic: String]
    package let web: WebPreferences

    @Sendable package init(from snapshot: Snapshot) throws {
        calendar = try snapshot.calendar()
        suggestedZoneChanges = try snapshot.suggestedZoneChanges()
        units = try snapshot.chosenUnits()
        characteristics = try snapshot.characteristics()
        web = try snapshot.webPreferences()
    }
}

extension SettingsReport: JSONRepresentable {
    package var json: JSON {
        var person: [String: String] = [:]
        for (characteristic, value) in characteristics {
            person[characteristic.name.lowercasingFirst] = value
        }
        return [
            "timeZone": calendar.timeZone.name,
            "zoneChanges": Self.names(of: calendar.changes),
            "suggestedZoneChanges": Self.names(of: suggestedZoneChanges),
            "units": units,
            "language": web.language,
            "tiles": web.tiles?.address,
            "person": person,
            "name": web.storeName,
        ]
    }

    private static func names(of zones: [Day: TimeZone]) -> [String: String] {
        Dictionary(uniqueKeysWithValues: zones.map { day, zone in (day.description, zone.name) })
    }
}
