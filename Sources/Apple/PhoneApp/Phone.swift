import DeviceHealth
import Foundation
import HealthKit
import SwiftUI
import SystemServices

/// The iPhone app, for its shell. Make it at launch, since iOS may have woken it with no screen.
@MainActor
public final class Phone {
    /// What only Apple's frameworks can do.
    public struct Services {
        let secrets: any SecretStore
        let companion: any CompanionLink
        let locations: any LocationSource
        let notifier: any Notifier
        let server: any ServerLink
        let requestWake: @MainActor (Date) -> Void

        /// - Parameter requestWake: Asks iOS for a call of ``Phone/wake()`` after a moment.
        public init(
            secrets: any SecretStore, companion: any CompanionLink, locations: any LocationSource,
            notifier: any Notifier, server: any ServerLink,
            requestWake: @escaping @MainActor (Date) -> Void
        ) {
            self.secrets = secrets
            self.companion = companion
            self.locations = locations
            self.notifier = notifier
            self.server = server
            self.requestWake = requestWake
        }
    }

    let model: PhoneModel

    /// Starts the app.
    public convenience init(_ services: Services) { self.init(services, in: Surroundings()) }

    init(_ services: Services, in surroundings: Surroundings) {
        model = PhoneModel(services, health: HKHealthStore(), in: surroundings)
        model.start()
    }

    /// All screens.
    public var content: some View { PhoneRoot(model: model) }

    /// Catches up and syncs, as when iOS grants time in the background or the phone is unlocked.
    public func wake() async { await model.wake() }
}
