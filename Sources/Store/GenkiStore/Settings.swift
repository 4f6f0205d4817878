import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

/// A key of the table `setting`.
package struct Setting: Sendable {
    let key: String

    package init(_ key: String) { self.key = key }

    static let timeZone = Setting("timeZone")
    /// "person", or the batch of the import that chose the zone. Until it is set, the zone is provisional.
    static let zoneChooser = Setting("zoneChooser")
    static let zoneChanges = Setting("zoneChanges")
    static let sourceOrder = Setting("sourceOrder")
    static let units = Setting("units")
    static let recounts = Setting("recounts")
}

extension Connection {
    func setting(_ key: String) throws -> String? {
        try first("SELECT value FROM setting WHERE key = \(key)") { $0.text(0) }
    }

    package func json(_ setting: Setting) throws -> JSON {
        try first("SELECT value FROM setting WHERE key = \(setting.key)") { try $0.json(0) }
            ?? .null
    }

    package func set(_ setting: Setting, to value: some JSONRepresentable) throws {
        try execute("REPLACE INTO setting VALUES (\(setting.key), \(value.json.text))")
    }
}

extension HealthStore {
    /// The calendar that says which day a moment belongs to.
    public func calendar() async throws -> HealthCalendar { try await read { try $0.calendar() } }

    /// Changes the store's time zone and its dated changes. Every daily total follows.
    public func setCalendar(_ calendar: HealthCalendar) async throws {
        try await write { try $0.setCalendar(calendar) }
    }

    /// Puts sources first, in this order. The rest follow: Watch, iPhone, other apps. An empty list undoes it.
    public func setSourceOrder(_ names: [String]) async throws {
        try await write { try $0.setSourceOrder(names) }
    }

    /// The unit that the person reads a type in: their choice, else their latest export's, else the customary one.
    public func preferredUnit(for type: SampleType) async throws -> HealthUnit? {
        try await read { try $0.preferredUnit(for: type) }
    }

    /// The preferred unit now, and again whenever it changes.
    public func livePreferredUnit(for type: SampleType) -> Live<HealthUnit?> {
        live { try $0.preferredUnit(for: type) }
    }

    /// Chooses the unit for a type. Nil goes back to the export's.
    public func setPreferredUnit(_ unit: HealthUnit?, for type: SampleType) async throws {
        try await write { try $0.setPreferredUnit(unit, for: type) }
    }
}

extension Snapshot {
    package func preferredUnit(for type: SampleType) throws -> HealthUnit? {
        if let symbol = try connection.json(.units)[type.identifier].string {
            return HealthUnit(symbol)
        }
        // The export's unit would tell a client that there is data it may not read.
        guard let stored = try stored(type), try mayRead(type) else { return type.customaryUnit }
        let exported = try connection.first(
            """
            SELECT label FROM series WHERE type = \(stored.id) AND origin = \(Series.Origin.export.rawValue) AND count > 0
                AND scale IS NOT NULL ORDER BY id DESC LIMIT 1
            """
        ) { $0.optionalText(0) }
        return stored.unit.map { unit in
            exported.map { HealthUnit($0 == "Cal" ? "kcal" : $0) } ?? unit
        }
    }

    package func chosenUnits() throws -> [String: String] {
        Dictionary(
            try connection.json(.units).members.compactMap { member in
                member.value.string.map { (member.key, $0) }
            }
        ) { $1 }
    }
}

extension Transaction {
    package func setCalendar(_ calendar: HealthCalendar) throws {
        try requireOwner("change the time zone")
        try adopt(calendar, chosenBy: "person")
    }

    func adopt(_ calendar: HealthCalendar, chosenBy chooser: String?) throws {
        try connection.set(.zoneChooser, to: chooser?.json ?? .null)
        guard try calendar != catalog.calendar() else { return }
        try connection.execute(
            "REPLACE INTO setting VALUES (\(Setting.timeZone.key), \(calendar.timeZone.name))")
        try connection.set(
            .zoneChanges,
            to: Dictionary(
                uniqueKeysWithValues: calendar.changes.map { ($0.key.description, $0.value.name) }))
        try catalog.settingsChanged()
        try connection.set(.recounts, to: recounts() + 1)
        calendarChanged = true
    }

    package func setSourceOrder(_ names: [String]) throws {
        try requireOwner("reorder sources")
        try rankingWillChange()
        try connection.set(.sourceOrder, to: names)
        try catalog.settingsChanged()
    }

    package func setPreferredUnit(_ unit: HealthUnit?, for type: SampleType) throws {
        try requireOwner("choose units")
        guard let own = try stored(type)?.unit ?? type.customaryUnit else {
            throw HealthError(.invalid, "\(type.name) has no unit.")
        }
        _ = try unit?.convert(1, to: own)
        var units = try chosenUnits()
        units[type.identifier] = unit?.symbol
        try connection.set(.units, to: units)
    }
}

extension HealthCalendar {
    /// Reads zone names by date.
    mutating func addChanges(_ json: JSON) throws {
        for change in json.members {
            if let day = Day(change.key), let name = change.value.string {
                changes[day] = try TimeZone(named: name)
            }
        }
    }
}
