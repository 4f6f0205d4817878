import Foundation
import SystemServices
import UserNotifications

struct Notifications: Notifier {
    func askPermission() async throws -> Bool {
        try await UNUserNotificationCenter.current().requestAuthorization(options: [.alert, .sound])
    }

    func schedule(_ reminders: [Reminder]) async throws {
        let center = UNUserNotificationCenter.current()
        center.removeAllPendingNotificationRequests()
        for reminder in reminders {
            let content = UNMutableNotificationContent()
            content.title = reminder.title
            content.body = reminder.text
            content.sound = .default
            let trigger = UNTimeIntervalNotificationTrigger(
                timeInterval: max(1, reminder.date.timeIntervalSinceNow), repeats: false)
            try await center.add(
                UNNotificationRequest(
                    identifier: UUID().uuidString, content: content, trigger: trigger))
        }
    }
}
