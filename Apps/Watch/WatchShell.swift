import SwiftUI
import WatchApp
import WidgetKit

@main
struct WatchShell: App {
    private let watch = Watch(
        Watch.Services(
            secrets: Keychain(), companion: Connectivity(), locations: Locations(),
            reloadComplications: { WidgetCenter.shared.reloadAllTimelines() }))

    var body: some Scene {
        WindowGroup { watch.content }
            .backgroundTask(.watchConnectivity) { [watch] in await watch.wake() }
    }
}
