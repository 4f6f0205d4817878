import Foundation
import HealthCore
import Phrasing
import SwiftUI
import Walk
import Wording

/// Starts a walk or a run, shows it live, and ends it.
package struct WorkoutScreen<Recorder: WorkoutRecorder>: View {
    private let recorder: Recorder
    @State private var isAskingToDiscard = false
    @Environment(\.attempt) private var attempt

    package init(_ recorder: Recorder) { self.recorder = recorder }

    package var body: some View {
        List {
            if let notice = recorder.notice {
                Section { Text(notice.localText) }
            }
            switch recorder.phase {
            case .idle:
                startButton(say("Outdoor walk"), symbol: "figure.walk", .walking)
                startButton(say("Outdoor run"), symbol: "figure.run", .running)
            case .running, .paused:
                Section {
                    TimelineView(.periodic(from: .now, by: 1)) { _ in figures }
                }
                Section { controls }
            case .saving:
                ProgressView()
            }
        }
        .navigationTitle(say("Workout"))
    }

    private func startButton(_ title: String, symbol: String, _ gait: Gait) -> some View {
        Button {
            attempt { try await recorder.start(gait) }
        } label: {
            Label(title, systemImage: symbol)
        }
    }

    private var figures: some View {
        VStack(alignment: .leading) {
            figure(say("Time"), recorder.elapsed.stopwatch)
            figure(say("Distance"), Localized.distance(recorder.meters, decimals: 2))
            figure(say("Pace"), Localized.pace(meters: recorder.meters, in: recorder.elapsed))
            if let heartRate = recorder.heartRate {
                figure(say("Heart rate"), say("\(heartRate.fixed())/min"))
            }
        }
    }

    private func figure(_ title: String, _ value: String) -> some View {
        Text(value)
            .font(.title.bold())
            .monospacedDigit()
            .accessibilityLabel(title)
            .accessibilityValue(value)
    }

    @ViewBuilder private var controls: some View {
        if recorder.phase == .running {
            Button(say("Pause")) { attempt { try recorder.pause() } }
        } else {
            Button(say("Resume")) { attempt { try recorder.resume() } }
        }
        Button(say("End and save")) { attempt { try await recorder.end() } }
        if recorder.phase == .paused { discardButton }
    }

    private var discardButton: some View {
        Button(say("Discard"), role: .destructive) { isAskingToDiscard = true }
            .confirmationDialog(
                say("Discard this workout?"), isPresented: $isAskingToDiscard,
                titleVisibility: .visible
            ) {
                Button(say("Discard"), role: .destructive) { attempt { try recorder.discard() } }
            } message: {
                Text(say("Its steps still count toward your goal."))
            }
    }
}

extension WorkoutPhase {
    /// For the link to the workout's screen.
    package var localLinkTitle: String {
        switch self {
        case .idle: say("Record a workout")
        case .running, .saving: say("Workout in progress")
        case .paused: say("Workout paused")
        }
    }
}

extension WorkoutNotice {
    fileprivate var localText: String {
        switch self {
        case .noLocation:
            say("Genki may not use your location, so this workout has no route.")
        case .interrupted:
            say("Genki was closed during this workout. It is paused where the route ended.")
        case .saved(let meters, let time):
            say("Saved to Health: \(Localized.distance(meters, decimals: 2)) in \(time.stopwatch).")
        case .failed(let cause):
            say(message: cause)
        }
    }
}

struct WorkoutScreenPreview: PreviewProvider {
    static var previews: some View {
        WorkoutScreen(FakeRecorder())
        WorkoutScreen(FakeRecorder(.paused))
    }
}
