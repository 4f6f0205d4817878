import AppCore
import DeviceHealth
import Phrasing
import PresentationUI
import Screens
import SwiftUI

/// Gives each screen its part of the live model. It is the one view that knows all of it.
struct PhoneRoot: View {
    let model: PhoneModel

    var body: some View {
        LiveScreens(model: model)
            .sheets(from: model.presenter)
            .alertingOfErrors()
    }
}

private struct LiveScreens: View {
    let model: PhoneModel
    @Environment(\.scenePhase) private var scenePhase
    @Environment(\.attempt) private var attempt

    var body: some View {
        Group {
            if model.preferences.choices.hasBegun {
                tabs
            } else {
                WelcomeScreen {
                    attempt {
                        try model.preferences.update { $0.hasBegun = true }
                        await model.comeToFront()
                    }
                }
            }
        }
        .onOpenURL { url in attempt { try await model.offerPairing(link: url.absoluteString) } }
        .onChange(of: scenePhase == .background, initial: true) {
            if scenePhase == .background {
                model.leaveFront()
            } else {
                attempt { await model.comeToFront() }
            }
        }
    }

    private var tabs: some View {
        let apps = model.apps
        return TabView {
            tab(say("Today"), symbol: "circle.circle", needing: .walking) {
                TodayScreen(walk: apps.walk, recorder: model.recorder, problem: apps.problem)
            }
            tab(say("Walk"), symbol: "figure.walk", needing: .stride.and(.routes)) {
                WalkScreen(walk: apps.walk, walks: apps.walks) {
                    try await model.guideThroughMenu()
                }
            }
            tab(say("Caffeine"), symbol: "cup.and.saucer", needing: .caffeine) {
                CaffeineScreen(caffeine: apps.caffeine)
            }
            tab(say("Settings"), symbol: "gear", needing: nil) {
                SettingsScreen(walk: apps.walk, caffeine: apps.caffeine, reminders: model.reminders)
                {
                    SyncScreen(sync: model.sync) { try await model.offerPairing(link: $0) }
                }
            }
        }
    }

    /// Each tab asks Health for its own types when it is first opened.
    private func tab(
        _ title: String, symbol: String, needing need: HealthNeed?,
        @ViewBuilder screen: () -> some View
    ) -> some View {
        NavigationStack {
            if model.apps.isLoaded {
                screen()
            } else {
                Loading(problem: model.apps.problem)
            }
        }
        .onAppear {
            if let need { attempt { try await model.apps.ask(for: need) } }
        }
        .tabItem { Label(title, systemImage: symbol) }
    }
}
