import AppCore
import Caffeine
import HealthCore
import SystemServices
import Walk

@MainActor
protocol ReminderSwitches {
    func isOn(_ kind: ReminderKind) -> Bool
    func turn(_ kind: ReminderKind, on isOn: Bool) async throws
}

/// Keeps the phone's scheduled notifications in step with the figures.
@MainActor
final class Reminders: ReminderSwitches {
    private let apps: DeviceApps
    private let preferences: PhonePreferences
    private let notifier: any Notifier
    private var scheduled: [Reminder]?

    init(_ apps: DeviceApps, preferences: PhonePreferences, notifier: any Notifier) {
        self.apps = apps
        self.preferences = preferences
        self.notifier = notifier
    }

    var isAnyOn: Bool { !preferences.choices.reminders.isEmpty }

    func isOn(_ kind: ReminderKind) -> Bool { preferences.choices.reminders.contains(kind) }

    func turn(_ kind: ReminderKind, on isOn: Bool) async throws {
        if isOn, try await !notifier.askPermission() {
            throw HealthError(
                .notAuthorized,
                "Genki may not send notifications. You can allow that in Settings, under Apps.")
        }
        try preferences.update { $0.reminders[contains: kind] = isOn }
        await apps.catchUp()
    }

    func update() async throws {
        let plan = ReminderPlan(
            history: apps.walk.history, curve: apps.caffeine.curve, now: apps.caffeine.now)
        let reminders = apps.speaking { plan.reminders(of: preferences.choices.reminders) }
        guard reminders != scheduled else { return }
        try await notifier.schedule(reminders)
        scheduled = reminders
    }
}

extension Set {
    /// Lets a switch stand for one element.
    subscript(contains element: Element) -> Bool {
        get { contains(element) }
        set {
            if newValue {
                insert(element)
            } else {
                remove(element)
            }
        }
    }
}
