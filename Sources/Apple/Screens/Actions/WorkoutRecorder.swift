import Foundation
import Walk

package enum WorkoutPhase: Sendable {
    case idle, running, paused, saving
}

/// Records a walk or a run, by the phone's location or the Watch's sensors.
@MainActor
package protocol WorkoutRecorder {
    var phase: WorkoutPhase { get }
    /// Without pauses.
    var elapsed: TimeInterval { get }
    var meters: Double { get }
    /// Beats a minute.
    var heartRate: Double? { get }
    var notice: WorkoutNotice? { get }

    func start(_ gait: Gait) async throws
    func pause() throws
    func resume() throws
    /// Saves it to Health.
    func end() async throws
    func discard() throws
}

/// What the person should know about a workout.
package enum WorkoutNotice: Equatable, Sendable {
    case noLocation
    /// The app was closed, and the workout is paused at its last location.
    case interrupted
    case saved(meters: Double, time: TimeInterval)
    /// With the cause.
    case failed(String)
}
