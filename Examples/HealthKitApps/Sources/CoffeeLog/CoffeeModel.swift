import Foundation
import Observation

/// The drinks of this app and, from the last day on, those that other apps put in HealthKit.
@MainActor @Observable
final class CoffeeModel {
    private static let lookBack: TimeInterval = 24 * 60 * 60

    private(set) var drinks: [Drink] = []
    private var anchor: Data?
    private let file: DrinkFile
    private let health = CaffeineSync()

    init(file url: URL) { file = DrinkFile(url: url) }

    func milligrams(at moment: Date) -> Double {
        drinks.reduce(0) { $0 + $1.milligramsLeft(at: moment) }
    }

    func start(now: Date) async throws {
        let saved = try await file.load()
        drinks = saved.drinks
        anchor = saved.anchor
        try await health.requestAccess()
        try await refresh(now: now)
    }

    func add(milligrams: Double, at date: Date) async throws {
        let drink = Drink(id: UUID(), milligrams: milligrams, date: date)
        drinks.append(drink)
        try await save()
        try await health.share(drink)
    }

    func refresh(now: Date) async throws {
        let changes = try await health.changes(after: anchor, since: now - Self.lookBack)
        drinks = changes.merged(into: drinks)
        anchor = changes.anchor
        try await save()
    }

    private func save() async throws {
        try await file.save(DrinkFile.Contents(drinks: drinks, anchor: anchor))
    }
}
