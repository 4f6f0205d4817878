import Foundation
import HealthKit

/// Passes on, in order, what a session and its builder report from their own queue.
final class WorkoutRelay: NSObject, HKWorkoutSessionDelegate, HKLiveWorkoutBuilderDelegate, Sendable
{
    enum Event: Sendable {
        case running, paused, collected
        case stopped(Date)
        case failed(String)
    }

    let events: AsyncStream<Event>
    private let continuation: AsyncStream<Event>.Continuation

    override init() {
        (events, continuation) = AsyncStream.makeStream()
    }

    func finish() { continuation.finish() }

    func workoutSession(
        _ workoutSession: HKWorkoutSession, didChangeTo toState: HKWorkoutSessionState,
        from fromState: HKWorkoutSessionState, date: Date
    ) {
        switch toState {
        case .running: continuation.yield(.running)
        case .paused: continuation.yield(.paused)
        // Another app's workout ends this one without stopping it first.
        case .stopped, .ended: continuation.yield(.stopped(date))
        default: break
        }
    }

    func workoutSession(_ workoutSession: HKWorkoutSession, didFailWithError error: any Error) {
        continuation.yield(.failed(error.localizedDescription))
    }

    func workoutBuilder(
        _ workoutBuilder: HKLiveWorkoutBuilder, didCollectDataOf collectedTypes: Set<HKSampleType>
    ) {
        continuation.yield(.collected)
    }

    func workoutBuilderDidCollectEvent(_ workoutBuilder: HKLiveWorkoutBuilder) {
        continuation.yield(.collected)
    }
}
