import Foundation
import HealthCore

/// All routes on foot, each drawn once however often it was walked, and the places that they are
/// in.
package struct RouteAtlas: Sendable {
    package struct Route: Sendable {
        /// The latest walk of it.
        package let workout: UUID
        package let outline: [[Position]]
        package fileprivate(set) var times = 1
        fileprivate let shape: RouteShape
    }

    package struct Place: Sendable {
        /// The one that most of its walks are named after.
        package let town: Town?
        package let walks: Int
        fileprivate let meters: Double
        /// The corners of what most of its routes cover.
        package let southWest: Position
        package let northEast: Position
    }

    /// Walks that start within so many metres of a place's first, or near its town, are in that
    /// place.
    private static let placeRadius = 25 * Meters.perKilometer
    /// A place's corners leave out one in so many of its routes on each side.
    private static let strayRoutes = 20

    /// The latest first.
    package private(set) var routes: [Route] = []
    /// Where the person walks most, first.
    package let places: [Place]
    /// Those that walks are named after, the most walked first.
    package let towns: [Town]

    /// - Parameter workouts: Oldest first.
    package init(_ workouts: [WorkoutEntry]) {
        let walks = workouts.reversed().filter { $0.activity.isOnFoot && $0.shape != nil }
        places = Self.groupedByPlace(walks).map(Self.place).sorted { $0.meters > $1.meters }
        towns = Self.towns(of: walks)
        for walk in walks {
            guard let shape = walk.shape, let digest = walk.digest else { continue }
            if let known = routes.firstIndex(where: { $0.shape.isSameRoute(as: shape) }) {
                routes[known].times += 1
            } else {
                routes.append(Route(workout: walk.id, outline: digest.outline, shape: shape))
            }
        }
    }

    private static func groupedByPlace(_ walks: [WorkoutEntry]) -> [[WorkoutEntry]] {
        var centers: [Position] = []
        var groups: [[WorkoutEntry]] = []
        for walk in walks {
            guard let start = walk.digest?.start else { continue }
            let index = centers.indices.first { index in
                let sharesTown = walk.town != nil && walk.town == groups[index][0].town
                return sharesTown || centers[index].isWithin(placeRadius, of: start)
            }
            if let index {
                groups[index].append(walk)
            } else {
                centers.append(start)
                groups.append([walk])
            }
        }
        return groups
    }

    private static func place(of walks: [WorkoutEntry]) -> Place {
        let outlines = walks.compactMap(\.digest?.outline).map { Array($0.joined()) }
        let strays = outlines.count / strayRoutes
        func lowest(_ degrees: (Position) -> Double) -> Double {
            outlines.compactMap { $0.map(degrees).min() }.sorted(by: <)[strays]
        }
        func highest(_ degrees: (Position) -> Double) -> Double {
            outlines.compactMap { $0.map(degrees).max() }.sorted(by: >)[strays]
        }
        return Place(
            town: towns(of: walks).first, walks: walks.count,
            meters: walks.compactMap(\.distance).sum,
            southWest: Position(latitude: lowest(\.latitude), longitude: lowest(\.longitude)),
            northEast: Position(latitude: highest(\.latitude), longitude: highest(\.longitude)))
    }

    private static func towns(of walks: [WorkoutEntry]) -> [Town] {
        let counts = Dictionary(grouping: walks.compactMap(\.town), by: \.self).mapValues(\.count)
        return counts.sorted { ($1.value, $0.key.name) < ($0.value, $1.key.name) }.map(\.key)
    }
}
