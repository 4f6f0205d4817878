import Caffeine
import DeviceHealth
import Foundation
import HealthCore
import HealthKit
import Phrasing
import SystemServices
import Walk

/// Works out the figures from the app's last glance, and from Health where that can be read.
struct FaceReader: Sendable {
    let health: HKHealthStore
    let secrets: any SecretStore
    let surroundings: Surroundings

    /// Of nobody, for the gallery of complications.
    var blank: FaceFigures { figures(of: Glance(goal: Goals.standard)) }

    /// A face cannot show an error, so it shows the latest that is known.
    func figures() async -> FaceFigures {
        var glance = (try? Glance(in: secrets)) ?? Glance(goal: Goals.standard)
        try? await freshen(&glance)
        return figures(of: glance)
    }

    private func freshen(_ glance: inout Glance) async throws {
        let calendar = surroundings.calendar
        let today = calendar.day(of: surroundings.now())
        let since = calendar.start(of: today - Glance.daysOfDrinks)
        let inHealth = Dose.all(in: try await HealthKitDrinks(health).samples(since: since))
        let unsaved = glance.unsavedDrinks.filter { drink in
            !inHealth.contains { $0.id == drink.uuid }
        }
        glance.drinks = inHealth.map(StoredDose.init) + unsaved

        let sums = try await health.dailySums(
            of: HKQuantityType(.distanceWalkingRunning), in: .meter(), on: today...today,
            calendar: calendar)
        // Without a distance, the app's estimate from steps stands.
        guard let meters = sums[today] else { return }
        glance.day = today.description
        glance.meters = meters
    }

    private func figures(of glance: Glance) -> FaceFigures {
        let calendar = surroundings.calendar
        let now = surroundings.now()
        let isOfToday = glance.day == calendar.day(of: now).description
        return FaceFigures(
            audience: Audience(
                language: surroundings.language, calendar: calendar, unit: HealthUnit(glance.unit)),
            now: now,
            curve: CaffeineCurve(
                doses: glance.drinks.compactMap(\.dose), settings: glance.settings.settings,
                calendar: calendar),
            meters: isOfToday ? glance.meters : 0, goal: glance.goal)
    }
}
