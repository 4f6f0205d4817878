import Foundation
import GenkiStore
import JSONText
import Walk

/// An unbroken part of a route, thinned for a map.
package struct MapLine: Sendable, JSONRepresentable {
    /// Five decimals of a degree are about a metre, and four about ten.
    fileprivate static let fineSteps = 1e5
    fileprivate static let coarseSteps = 1e4

    fileprivate let workout: UUID
    fileprivate let points: [Position]
    fileprivate let stepsPerDegree: Double
    /// How often the route was walked.
    fileprivate var times = 1

    package var json: JSON {
        let positions = points.map { point in
            steps(of: point).map { $0 / stepsPerDegree }
        }
        return ["id": workout.text, "points": positions]
    }

    /// The short ID, the times, and the steps north and east to each point from the one before.
    fileprivate var compactJSON: JSON {
        let places = [[0, 0]] + points.map(steps)
        let moves = zip(places, places.dropFirst()).flatMap { from, to in zip(to, from).map(-) }
        return .array([workout.shortText.json, times.json, moves.json])
    }

    private func steps(of point: Position) -> [Double] {
        [point.latitude, point.longitude].map { ($0 * stepsPerDegree).rounded() }
    }
}

extension Snapshot {
    /// About how many points a route keeps on a map of its own.
    private static let pointsAlone = 3000

    package func mapLines(of workout: Sample) throws -> [MapLine] {
        let step = workout.routePointCount / Self.pointsAlone + 1
        return try route(of: workout.id, keepingEvery: step).segments.map {
            MapLine(
                workout: workout.id, points: $0.map(\.position), stepsPerDegree: MapLine.fineSteps)
        }
    }
}

/// The limits keep each form under a megabyte, however many routes there are.
extension RouteAtlas {
    private static let mostLines = 6000
    private static let mostPlainPoints = 27_000
    private static let mostCompactPoints = 66_000

    package var json: JSON { lines(sharing: Self.mostPlainPoints).json }

    /// More than twice the points in the same bytes.
    package var compactJSON: JSON {
        let lines = lines(sharing: Self.mostCompactPoints).map(\.compactJSON)
        return ["stepsPerDegree": MapLine.coarseSteps, "lines": lines]
    }

    private func lines(sharing pointCount: Int) -> [MapLine] {
        let parts = routes.flatMap { route in route.outline.map { (route: route, points: $0) } }
        let shown = parts.prefix(Self.mostLines)
        return shown.map { route, points in
            MapLine(
                workout: route.workout, points: points.thinned(to: pointCount / shown.count),
                stepsPerDegree: MapLine.coarseSteps, times: route.times)
        }
    }
}
