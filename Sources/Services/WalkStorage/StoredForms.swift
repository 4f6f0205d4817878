import GenkiStore
import Walk

// How Walk's own state is written in a store. These names are part of the store's format, and days
// are written as `2024-05-01`.

struct StoredSettings: Codable {
    static let setting = AppSetting<StoredSettings>("walk")

    let goals: StoredGoals
    let formerGoals: [StoredGoals]
    let menu: [String: Int]
    let celebrated: String?
    let offered: String?
    let announced: Int
    let settledRecounts: Int

    init(_ settings: WalkSettings) {
        goals = StoredGoals(settings.goals)
        formerGoals = settings.formerGoals.map(StoredGoals.init)
        let counts = StrengthMenu.Exercise.allCases.map { ($0.rawValue, settings.menu[$0]) }
        menu = Dictionary(uniqueKeysWithValues: counts)
        celebrated = settings.celebratedDay?.description
        offered = settings.offeredDay?.description
        announced = settings.announcedEntry
        settledRecounts = settings.recountsWhenPaid
    }

    func settings() throws -> WalkSettings {
        var settings = WalkSettings()
        settings.goals = goals.goals
        settings.formerGoals = formerGoals.map(\.goals)
        for exercise in StrengthMenu.Exercise.allCases {
            if let count = menu[exercise.rawValue] {
                try settings.menu.set(exercise, to: count)
            }
        }
        settings.celebratedDay = celebrated.flatMap { Day($0) }
        settings.offeredDay = offered.flatMap { Day($0) }
        settings.announcedEntry = announced
        settings.recountsWhenPaid = settledRecounts
        return settings
    }
}

struct StoredGoals: Codable {
    let first: Double?
    /// Metres, by the first day.
    let changes: [String: Double]

    init(_ goals: Goals) {
        first = goals.first
        changes = Dictionary(
            uniqueKeysWithValues: goals.changes.map { ($0.day.description, $0.meters) })
    }

    var goals: Goals {
        let changes = changes.compactMap { day, meters in
            Day(day).map { Goals.Change(from: $0, meters: meters) }
        }
        return Goals(first: first, changes: changes)
    }
}
