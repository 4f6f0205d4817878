import Exporters
import Foundation
import GenkiStore
import JSONText

/// A workout with its whole route.
package struct RoutedWorkout: Sendable {
    package let sample: Sample
    /// Empty where it has none, or the reader may not see it.
    package let route: [RoutePoint]
    let calendar: HealthCalendar

    package init(_ sample: Sample, from snapshot: Snapshot) throws {
        self.sample = sample
        route = try snapshot.route(of: sample.id)
        calendar = try snapshot.calendar()
    }

    package var gpx: String { route.gpx(of: sample) }
    package var geoJSON: JSON { route.geoJSON(of: sample, in: calendar) }
}

/// An unbroken part of a route, thinned for a map.
package struct MapLine: Sendable, JSONRepresentable {
    /// Five decimals of a degree are about a metre.
    private static let stepsPerDegree = 1e5

    let workout: UUID
    let points: ArraySlice<RoutePoint>

    package var json: JSON {
        let positions = points.map { [Self.rounded($0.latitude), Self.rounded($0.longitude)] }
        return ["id": workout.text, "points": positions]
    }

    private static func rounded(_ degrees: Double) -> Double {
        (degrees * stepsPerDegree).rounded() / stepsPerDegree
    }
}

extension Sample {
    package var routePointCount: Int { workout?.routePointCount ?? 0 }
}

extension Snapshot {
    /// About how many points a route keeps on a map of its own, and on the map of all routes.
    private static let pointsAlone = 3000
    private static let pointsAmongAll = 100

    /// - Parameter id: Nil stands for a text that is no UUID.
    package func workout(_ id: UUID?) throws -> Sample {
        guard let id, let sample = try sample(id), sample.workout != nil else {
            throw Self.noSuchWorkout
        }
        return sample
    }

    package func latestWorkoutWithRoute() throws -> Sample {
        guard let sample = try samples(of: .workout).last(where: { $0.routePointCount > 0 }) else {
            throw Self.noSuchWorkout
        }
        return sample
    }

    package func latestWorkoutsOnFoot(count: Int) throws -> [Sample] {
        let onFoot: SampleFilter = .activity(.walking) || .activity(.hiking) || .activity(.running)
        return try samples(of: .workout, matching: onFoot, order: .newestFirst, limit: count)
    }

    package func mapLines(of workout: Sample) throws -> [MapLine] {
        try mapLines(of: workout, pointCount: Self.pointsAlone)
    }

    package func mapLinesOnFoot() throws -> [MapLine] {
        let onFoot = try samples(of: .workout).filter { $0.workout?.activity.isOnFoot == true }
        return try onFoot.flatMap { try mapLines(of: $0, pointCount: Self.pointsAmongAll) }
    }

    private func mapLines(of workout: Sample, pointCount: Int) throws -> [MapLine] {
        let step = workout.routePointCount / pointCount + 1
        let segments = try route(of: workout.id, keepingEvery: step).segments
        return segments.map { MapLine(workout: workout.id, points: $0) }
    }

    private static var noSuchWorkout: HealthError {
        HealthError(.notFound, "There is no such workout.", remedy: .listWorkouts)
    }
}
