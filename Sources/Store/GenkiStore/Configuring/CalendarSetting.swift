import Foundation
import HealthCore
import HealthJSON
import JSONText
import Wording

extension HealthStore {
    /// The calendar that says which day a moment belongs to.
    public func calendar() async throws -> HealthCalendar {
        try await read { try $0.calendar() }
    }

    /// Changes the store's time zone and its dated changes. Every daily total follows.
    public func setCalendar(_ calendar: HealthCalendar) async throws {
        try await write { try $0.setCalendar(calendar) }
    }
}

/// Who chose the store's calendar. Once somebody has, no import changes it.
enum CalendarChooser {
    /// The calendar is a guess: the computer's, or the offset of a phone's payload.
    case nobody
    case person
    case fileImport(batch: Int)

    var json: JSON {
        switch self {
        case .nobody: .null
        case .person: .string("person")
        case .fileImport(let batch): .string(String(batch))
        }
    }
}

extension Snapshot {
    func calendarWasChosen(by chooser: CalendarChooser) throws -> Bool {
        try connection.json(.calendarChooser) == chooser.json
    }

    /// How often an import was undone or the calendar changed. After either, past days may have
    /// less than they had.
    package func recounts() throws -> Int {
        try connection.json(.recounts).integer ?? 0
    }
}

extension Transaction {
    package func setCalendar(_ calendar: HealthCalendar) throws {
        try requireOwner("change the time zone")
        try adopt(calendar, chosenBy: .person)
    }

    func adopt(_ calendar: HealthCalendar, chosenBy chooser: CalendarChooser) throws {
        try setCalendarChooser(chooser)
        guard try calendar != lookups.calendar() else { return }
        try connection.set(.timeZone, toText: calendar.timeZone.name)
        try connection.set(.zoneChanges, to: calendar.zoneNamesByDay)
        try lookups.settingsDidChange()
        try noteRecount()
        needsAllDaysRebuilt = true
    }

    func setCalendarChooser(_ chooser: CalendarChooser) throws {
        try connection.set(.calendarChooser, to: chooser.json)
    }

    func noteRecount() throws {
        try connection.set(.recounts, to: recounts() + 1)
    }
}

extension HealthCalendar {
    /// - Parameter zoneChanges: An object of zone names by day, as `zoneNamesByDay` gives.
    init(timeZone: TimeZone, zoneChanges: JSON) throws {
        self.init(timeZone: timeZone)
        for change in zoneChanges.members {
            guard let day = Day(change.key), let name = change.value.string else { continue }
            changes[day] = try TimeZone(named: name)
        }
    }

    fileprivate var zoneNamesByDay: [String: String] {
        var names: [String: String] = [:]
        for (day, zone) in changes { names[day.description] = zone.name }
        return names
    }
}
