import Foundation
import HealthCore
import Wording

/// A walk that no device recorded. It counts toward the goal, and earns nothing.
package struct TypedWalk: Equatable, Sendable {
    private static let allowedKilometers = 0.01...200
    private static let allowedMinutes = 1.0...1440
    /// Kilometres an hour. Beyond it the two numbers were most likely swapped.
    private static let fastestSpeed = 25.0

    package let meters: Double
    package let duration: TimeInterval

    package init(meters: Double, minutes: Double) throws {
        self.meters = meters
        duration = minutes * Seconds.perMinute
        let kilometers = meters / Meters.perKilometer
        guard Self.allowedKilometers.contains(kilometers) else {
            throw HealthError(.invalid, "A walk must be \(Self.allowedKilometers.text) km.")
        }
        guard Self.allowedMinutes.contains(minutes) else {
            throw HealthError(.invalid, "A walk must last \(Self.allowedMinutes.text) minutes.")
        }
        let speed = kilometers / (duration / Seconds.perHour)
        guard speed <= Self.fastestSpeed else {
            throw HealthError(
                .invalid, "That would be \(speed.fixed()) km/h. Check the distance and the minutes."
            )
        }
    }

    /// The workout, with its distance as a sample.
    /// - Parameter start: Nil for a walk that has just ended.
    package func workout(startingAt start: Date?, now: Date) throws -> Sample {
        let start = (start ?? now - duration).wholeSecond
        let end = start + duration
        guard end <= now + Seconds.perMinute else {
            throw HealthError(.invalid, "A walk cannot end at a time that is still to come.")
        }
        let typedIn: Metadata = [MetadataKey.wasUserEntered: true]
        let distance = Sample(
            .distanceWalkingRunning, Amount(meters, .meter), from: start, to: end, metadata: typedIn
        )
        return Sample(
            Workout(.walking, distance: Amount(meters, .meter)), from: start, to: end,
            samples: [distance], metadata: typedIn)
    }
}
