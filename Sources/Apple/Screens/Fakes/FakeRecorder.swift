import Foundation
import Observation
import Walk

/// A made-up workout, for previews.
@MainActor @Observable
package final class FakeRecorder: WorkoutRecorder {
    package private(set) var phase: WorkoutPhase
    package private(set) var notice: WorkoutNotice?
    package let elapsed = 1510.0
    package let meters = 2340.0
    package let heartRate: Double? = 112

    package init(_ phase: WorkoutPhase = .idle) { self.phase = phase }

    package func start(_ gait: Gait) { phase = .running }
    package func pause() { phase = .paused }
    package func resume() { phase = .running }
    package func discard() { phase = .idle }

    package func end() {
        phase = .idle
        notice = .saved(meters: meters, time: elapsed)
    }
}
