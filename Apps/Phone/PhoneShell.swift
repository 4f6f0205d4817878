import BackgroundTasks
import PhoneApp
import SwiftUI
import UIKit

@main
struct PhoneShell: App {
    /// Phone-Info.plist permits it.
    private static let wakeTask = "genki.sync"

    private let phone: Phone

    init() {
        let phone = Phone(
            Phone.Services(
                secrets: Keychain(), companion: Connectivity(), locations: Locations(),
                notifier: Notifications(), server: PinningLink(), requestWake: Self.requestWake))
        self.phone = phone
        _ = NotificationCenter.default.addObserver(
            forName: UIApplication.protectedDataDidBecomeAvailableNotification, object: nil,
            queue: nil
        ) { _ in Task { await phone.wake() } }
    }

    var body: some Scene {
        WindowGroup { phone.content }
            .backgroundTask(.appRefresh(Self.wakeTask)) { [phone] in await phone.wake() }
    }

    private static func requestWake(after date: Date) {
        let request = BGAppRefreshTaskRequest(identifier: wakeTask)
        request.earliestBeginDate = date
        // It fails where the person has turned background refresh off.
        try? BGTaskScheduler.shared.submit(request)
    }
}
