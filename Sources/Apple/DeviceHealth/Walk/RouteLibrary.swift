import Foundation
import HealthCore
import HealthKit
import Walk

/// The workouts on foot, with a digest of each route. A route's points are read only once.
package actor RouteLibrary {
    private struct Listed {
        let workout: HKWorkout
        let sample: Sample
        /// The digest's name in the cache, which changes when a route arrives late. Nil for a
        /// workout that has none.
        let key: String?
    }

    private static let routesInBatch = 25

    private let health: HKHealthStore
    private let cache: CacheFile<[String: RouteDigest]>
    private lazy var digests = cache.read() ?? [:]
    /// Oldest first.
    private var listed: [Listed] = []

    init(_ health: HKHealthStore, in surroundings: Surroundings) {
        self.health = health
        cache = CacheFile(url: surroundings.cacheFolder.appending(path: "routes.json"))
    }

    /// Oldest first.
    package var walks: [WorkoutEntry] {
        listed.map { WorkoutEntry($0.sample, digest: digest(of: $0)) }
    }

    /// Finds out which workouts there are, which is quick.
    package func list() async throws {
        let routes = try await health.samples(.workoutRoute())
        let workouts = try await health.samples(.workout()).filter {
            [.walking, .running, .hiking].contains($0.workoutActivityType)
        }
        listed = workouts.map { workout in
            Listed(workout: workout, sample: Sample(workout), key: Self.key(of: workout, routes))
        }
    }

    /// Reads some more routes. The oldest come first, so that a best effort is never judged
    /// without those before it.
    /// - Returns: Whether there were any.
    package func digestMore() async throws -> Bool {
        let batch = listed.filter(lacksDigest).prefix(Self.routesInBatch)
        guard !batch.isEmpty else { return false }
        for item in batch {
            guard let key = item.key, let workout = item.sample.workout else { continue }
            let points = try await health.route(of: item.workout)
            digests[key] = RouteDigest(
                RouteAnalysis(points, pauses: workout.pauses), of: workout.activity)
        }
        let keys = Set(listed.compactMap(\.key))
        cache.write(digests.filter { keys.contains($0.key) })
        return true
    }

    func recorded(in calendar: HealthCalendar) -> [RecordedRoute] {
        listed.prefix { !lacksDigest($0) }.compactMap { item in
            guard let digest = digest(of: item), let workout = item.sample.workout else {
                return nil
            }
            return RecordedRoute(
                workout: item.sample.id, activity: workout.activity,
                day: calendar.day(of: item.sample.start), digest: digest)
        }
    }

    private func lacksDigest(_ item: Listed) -> Bool {
        item.key.map { digests[$0] == nil } ?? false
    }

    /// Nil also where the route that overlapped the workout was another's.
    private func digest(of item: Listed) -> RouteDigest? {
        guard let key = item.key, let digest = digests[key], digest.start != nil else { return nil }
        return digest
    }

    /// - Parameter routes: In order of start.
    private static func key(of workout: HKWorkout, _ routes: [HKWorkoutRoute]) -> String? {
        // A route's first location may be from just before its workout.
        let earliest = workout.startDate - Seconds.perHour
        let first = routes.partitioningIndex(where: { $0.startDate >= earliest })
        let near = routes[first...].prefix { $0.startDate <= workout.endDate }
        let points = near.filter { $0.endDate >= workout.startDate }.map(\.count).reduce(0, +)
        return points > 0 ? "\(workout.uuid.text) \(points)" : nil
    }
}
