import Caffeine
import Foundation
import HealthCore
import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct SettingsScreen<
    Keeper: GoalKeeper, Tuner: CaffeineTuner, Switches: ReminderSwitches, SyncContent: View
>: View {
    let walk: Keeper
    let caffeine: Tuner
    let reminders: Switches
    @ViewBuilder let syncScreen: () -> SyncContent
    @Environment(\.attempt) private var attempt

    var body: some View {
        Form {
            walkSection
            caffeineSection
            Section(say("Reminders")) {
                reminderSwitch(say("Distance to go, in the evening"), .goal)
                reminderSwitch(say("Last coffee of the day"), .lastCoffee)
            }
            Section {
                NavigationLink(say("Sync to your Genki"), destination: syncScreen)
            } footer: {
                Text(say("Genki informs; it does not diagnose."))
            }
        }
        .navigationTitle(say("Settings"))
    }

    private var walkSection: some View {
        Section {
            GoalStepper(walk, attempt: attempt)
            Toggle(
                say("Allow a rest day each week"),
                isOn: attempt.binding(walk.record.settings.allowsRestDay) {
                    try await walk.allowRestDay($0)
                })
        } header: {
            Text(say("Walk"))
        } footer: {
            Text(say("A new goal holds from today."))
        }
    }

    private var caffeineSection: some View {
        let settings = caffeine.curve.settings
        return Section(say("Caffeine")) {
            // A bedtime has no date, so the picker gets it on one without a change of clocks.
            DatePicker(
                say("Bedtime"), selection: setting(\.bedtimeAsDate),
                displayedComponents: .hourAndMinute
            )
            .environment(\.timeZone, .gmt)
            Stepper(value: setting(\.bedtimeTarget), in: 5...500, step: 5) {
                TitleAndNote("\(settings.bedtimeTarget.brief) mg", say("Target at bedtime"))
            }
            Stepper(value: setting(\.halfLifeHours), in: 1...24, step: 0.5) {
                TitleAndNote(settings.halfLifeHours.brief, say("Half-life, hours"))
            }
        }
    }

    private func setting<Value: Sendable>(
        _ path: WritableKeyPath<CaffeineSettings, Value> & Sendable
    ) -> Binding<Value> {
        attempt.binding(caffeine.curve.settings[keyPath: path]) { value in
            try await caffeine.updateSettings { $0[keyPath: path] = value }
        }
    }

    private func reminderSwitch(_ title: String, _ kind: ReminderKind) -> some View {
        Toggle(
            title,
            isOn: attempt.binding(reminders.isOn(kind)) { try await reminders.turn(kind, on: $0) })
    }
}

extension CaffeineSettings {
    fileprivate var bedtimeAsDate: Date {
        get { Date(seconds: Double(bedtime) * Seconds.perMinute) }
        set {
            bedtime = Int(HealthCalendar.utc.wallClock(at: newValue).seconds / Seconds.perMinute)
        }
    }
}

struct SettingsScreenPreview: PreviewProvider {
    static var previews: some View {
        NavigationStack {
            SettingsScreen(walk: FakeWalk(), caffeine: FakeCaffeine(), reminders: FakeReminders()) {
                SyncScreen(sync: FakeSync(isPaired: true)) { _ in }
            }
        }
    }
}
