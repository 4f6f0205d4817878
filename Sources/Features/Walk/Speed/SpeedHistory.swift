import Foundation
import HealthCore

/// A distance that was covered within one route, in moving time.
package struct Effort: Equatable, Sendable {
    package let workout: UUID
    package let day: Day
    package let meters: Double
    package let seconds: TimeInterval

    /// Metres a second.
    package var speed: Double { meters / seconds }
    /// What 10 km take at this speed.
    package var timeForTen: TimeInterval { EffortDistance.tenKilometers.meters / speed }
}

/// How fast the person has been in one gait.
package struct SpeedHistory: Equatable, Sendable {
    package struct Month: Equatable, Sendable {
        package let firstDay: Day
        /// Metres a second, over all of the month's efforts.
        package let speed: Double
    }

    /// A best must be beaten by this many seconds.
    private static let leastGain = 1.0

    package let gait: Gait
    /// Each whole 10 km of each route, oldest first.
    package private(set) var tens: [Effort] = []
    /// Each route of a kilometre or more, oldest first.
    private var wholeRoutes: [Effort] = []
    /// The first effort over each distance, and then each that was better than all before it.
    private var records: [EffortDistance: [Effort]] = [:]

    /// - Parameter routes: Oldest first. Those of other gaits are passed over.
    init(_ gait: Gait, routes: [RecordedRoute]) {
        self.gait = gait
        for route in routes where Gait(route.activity) == gait {
            add(route)
        }
    }

    package func best(over distance: EffortDistance) -> Effort? { records[distance]?.last }

    /// The efforts that beat an earlier best.
    func newBests(over distance: EffortDistance) -> ArraySlice<Effort> {
        records[distance, default: []].dropFirst()
    }

    /// Whether no route has reached 10 km, so that the figures for 10 km are those of shorter ones.
    package var isProjected: Bool { tens.isEmpty }

    package var latest: Effort? { efforts.last }

    package var fastest: Effort? {
        best(over: .tenKilometers) ?? efforts.max { $0.speed < $1.speed }
    }

    /// The months that have efforts, in order.
    package var months: [Month] {
        let byMonth = Dictionary(grouping: efforts, by: \.day.firstOfMonth)
        return byMonth.sorted { $0.key < $1.key }.map { firstDay, efforts in
            Month(firstDay: firstDay, speed: efforts.map(\.meters).sum / efforts.map(\.seconds).sum)
        }
    }

    private var efforts: [Effort] { isProjected ? wholeRoutes : tens }

    private mutating func add(_ route: RecordedRoute) {
        let fastestSpeed = gait.fastestSpeed
        func effort(_ meters: Double, in seconds: TimeInterval?) -> Effort? {
            guard let seconds, seconds.isFinite, meters <= seconds * fastestSpeed else {
                return nil
            }
            return Effort(workout: route.workout, day: route.day, meters: meters, seconds: seconds)
        }

        let digest = route.digest
        tens += digest.tenKilometerTimes.compactMap {
            effort(EffortDistance.tenKilometers.meters, in: $0)
        }
        if digest.distance >= Meters.perKilometer,
            let whole = effort(digest.distance, in: digest.distance / digest.speed)
        {
            wholeRoutes.append(whole)
        }
        for distance in EffortDistance.allCases {
            guard let found = effort(distance.meters, in: digest.bestTimes[distance]) else {
                continue
            }
            let timeToBeat = best(over: distance)?.seconds ?? .infinity
            if found.seconds <= timeToBeat - Self.leastGain {
                records[distance, default: []].append(found)
            }
        }
    }
}
