import CoreLocation
import Foundation
import HealthCore
import HealthKit

extension HKHealthStore {
    /// Saves a workout, with its distances and its route where the person allows those.
    ///
    /// Saving the same sample again adds nothing, so an interrupted save can be repeated.
    package func saveWorkout(_ sample: Sample) async throws {
        guard let workout = sample.workout else { return }
        try requireSavingWorkouts()
        let configuration = HKWorkoutConfiguration()
        configuration.activityType =
            HKWorkoutActivityType(rawValue: UInt(clamping: workout.activity.rawValue)) ?? .other
        configuration.locationType = sample.route.isEmpty ? .unknown : .outdoor

        let builder = HKWorkoutBuilder(healthStore: self, configuration: configuration, device: nil)
        try await builder.beginCollection(at: sample.start)
        try await builder.addMetadata(sample.metadata.forHealthKit(identifier: sample.id.text))
        let events = workout.events.compactMap(\.forHealthKit)
        if !events.isEmpty {
            try await builder.addWorkoutEvents(events)
        }
        let distances = Self.distances(of: sample)
        if !distances.isEmpty, maySave(HKQuantityType(.distanceWalkingRunning)) {
            try await builder.addSamples(distances)
        }
        try await add(sample.route.map(\.location), to: builder)
        try await builder.endCollection(at: sample.end)
        _ = try await builder.finishWorkout()
    }

    /// The builder saves the route with its workout.
    package func add(_ locations: [CLLocation], to builder: HKWorkoutBuilder) async throws {
        let type = HKSeriesType.workoutRoute()
        guard !locations.isEmpty, maySave(type) else { return }
        let route = builder.seriesBuilder(for: type) as? HKWorkoutRouteBuilder
        try await route?.insertRouteData(locations)
    }

    package func requireSavingWorkouts() throws {
        guard maySave(.workoutType()) else {
            throw HealthError(
                .notAuthorized,
                "Genki may not save workouts. You can allow that in Settings, under Health.")
        }
    }

    private static func distances(of workout: Sample) -> [HKSample] {
        workout.members.enumerated().compactMap { number, member in
            guard let distance = member.amount(of: .distanceWalkingRunning) else { return nil }
            return HKQuantitySample(
                type: HKQuantityType(.distanceWalkingRunning),
                quantity: HKQuantity(unit: .meter(), doubleValue: distance.value(in: .meter)),
                start: member.start, end: member.end,
                metadata: member.metadata.forHealthKit(identifier: "\(workout.id.text) \(number)"))
        }
    }
}

extension Metadata {
    /// Of all objects that an app saves under one identifier, Health keeps one.
    func forHealthKit(identifier: String) -> [String: Any] {
        var objects: [String: Any] = mapValues { value in
            guard case .number(let number) = value else { return value.description }
            return NSNumber(value: number)
        }
        if let wasUserEntered = self[MetadataKey.wasUserEntered]?.number {
            objects[HKMetadataKeyWasUserEntered] = wasUserEntered == 1
        }
        objects[HKMetadataKeySyncIdentifier] = identifier
        objects[HKMetadataKeySyncVersion] = 1
        return objects
    }
}

extension Workout.Event {
    fileprivate var forHealthKit: HKWorkoutEvent? {
        guard let type = Self.kinds.first(where: { $0.value == kind })?.key else { return nil }
        return HKWorkoutEvent(
            type: type, dateInterval: DateInterval(start: date, duration: duration), metadata: nil)
    }
}

extension RoutePoint {
    /// Core Location marks an unknown altitude by a negative accuracy.
    fileprivate var location: CLLocation {
        CLLocation(
            coordinate: CLLocationCoordinate2D(latitude: latitude, longitude: longitude),
            altitude: altitude ?? 0, horizontalAccuracy: horizontalAccuracy ?? 0,
            verticalAccuracy: altitude == nil ? -1 : verticalAccuracy ?? 0, timestamp: date)
    }
}

extension CLLocation {
    /// Apple advises to keep no location in a route that may be further off, in metres.
    private static let worstAccuracy = 50.0

    package var isGoodForRoute: Bool { (0...Self.worstAccuracy).contains(horizontalAccuracy) }
}
