import HealthCore

// How Walk's own state is written in a store and on a phone. These names are part of their formats,
// and days are written as `2024-05-01`.

package struct StoredWalkSettings: Codable, Equatable, Sendable {
    let goals: StoredGoals
    let formerGoals: [StoredGoals]
    let menu: [String: Int]
    let celebrated: String?
    let offered: String?
    let announced: Int
    let settledRecounts: Int
    let firstDay: String?
    let restDay: Bool?
    let hadRestDay: Bool?
    let ownExercises: [StoredExercise]?
    let menuPoints: Int?
    let menuFinished: String?
    let device: String?
    let choices: Choices?

    package init(_ settings: WalkSettings) {
        goals = StoredGoals(settings.goals)
        formerGoals = settings.formerGoals.map(StoredGoals.init)
        let counts = Exercise.standard.map { ($0.key, settings.menu[$0]) }
        menu = Dictionary(uniqueKeysWithValues: counts)
        celebrated = settings.celebratedDay?.description
        offered = settings.offeredDay?.description
        announced = settings.announcedEntry
        settledRecounts = settings.recountsWhenPaid
        firstDay = settings.firstDay?.description
        restDay = settings.allowsRestDay
        hadRestDay = settings.hasAllowedRestDay
        ownExercises = settings.menu.entries.filter(\.exercise.isOwn).map {
            StoredExercise(name: $0.exercise.title, count: $0.count)
        }
        menuPoints = settings.menuProgress.points
        menuFinished = settings.menuProgress.lastFinished?.description
        device = settings.device
        choices = settings.choices
    }

    package func settings() throws -> WalkSettings {
        var settings = WalkSettings()
        settings.goals = goals.goals
        settings.formerGoals = formerGoals.map(\.goals)
        for exercise in Exercise.standard {
            if let count = menu[exercise.key] {
                try settings.menu.set(exercise, to: count)
            }
        }
        for own in ownExercises ?? [] {
            try settings.menu.set(Exercise(own: own.name), to: own.count)
        }
        settings.menuProgress = MenuProgress(
            points: menuPoints ?? 0, lastFinished: menuFinished.flatMap { Day($0) })
        settings.firstDay = firstDay.flatMap { Day($0) }
        settings.allowsRestDay = restDay ?? false
        settings.hasAllowedRestDay = hadRestDay ?? false
        settings.celebratedDay = celebrated.flatMap { Day($0) }
        settings.offeredDay = offered.flatMap { Day($0) }
        settings.announcedEntry = announced
        settings.recountsWhenPaid = settledRecounts
        settings.device = device
        settings.choices = choices ?? Choices()
        return settings
    }
}

struct StoredExercise: Codable, Equatable {
    let name: String
    let count: Int
}

struct StoredGoals: Codable, Equatable {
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
