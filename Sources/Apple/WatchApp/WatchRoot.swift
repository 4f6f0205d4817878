import AppCore
import DeviceHealth
import Phrasing
import Screens
import SwiftUI

/// Gives each screen its part of the live model. It is the one view that knows all of it.
struct WatchRoot: View {
    let apps: DeviceApps
    let workout: LiveWorkout
    @Environment(\.scenePhase) private var scenePhase
    @Environment(\.attempt) private var attempt

    var body: some View {
        NavigationStack {
            if apps.isLoaded {
                WatchHome(
                    walk: apps.walk, caffeine: apps.caffeine, recorder: workout,
                    problem: apps.problem)
            } else {
                Loading(problem: apps.problem)
            }
        }
        .onAppear { attempt { try await apps.ask(for: .walking.and(.caffeine)) } }
        .onChange(of: scenePhase) {
            if scenePhase == .active { attempt { await apps.catchUp() } }
        }
    }
}
