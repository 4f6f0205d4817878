import AppCore
import DeviceHealth
import HealthKit
import Screens
import SwiftUI
import SystemServices

/// The Watch app, for its shell. Make it at launch, since watchOS may have woken it with no screen.
@MainActor
public final class Watch {
    /// What only Apple's frameworks can do.
    public struct Services {
        let secrets: any SecretStore
        let companion: any CompanionLink
        let locations: any LocationSource
        let reloadComplications: @MainActor () -> Void

        /// Gathers them.
        public init(
            secrets: any SecretStore, companion: any CompanionLink, locations: any LocationSource,
            reloadComplications: @escaping @MainActor () -> Void
        ) {
            self.secrets = secrets
            self.companion = companion
            self.locations = locations
            self.reloadComplications = reloadComplications
        }
    }

    let apps: DeviceApps
    private let workout: LiveWorkout

    /// Starts the app.
    public convenience init(_ services: Services) { self.init(services, in: Surroundings()) }

    init(_ services: Services, in surroundings: Surroundings) {
        apps = DeviceApps(
            .watch, health: HKHealthStore(), companion: services.companion, in: surroundings)
        workout = LiveWorkout(apps, locations: services.locations)
        apps.afterRefresh = { [weak apps] in
            // watchOS allows only so many reloads a day.
            guard let glance = try apps?.glance(),
                glance != (try? Glance(in: services.secrets))
            else { return }
            try glance.write(to: services.secrets)
            services.reloadComplications()
        }
        apps.start()
    }

    /// All screens.
    public var content: some View { WatchRoot(apps: apps, workout: workout).alertingOfErrors() }

    /// Catches up, as when the phone has sent news in the background.
    public func wake() async { await apps.catchUpWithCompanion() }
}
