import Foundation

/// What a route says once pauses and GPS jumps are taken out.
package struct RouteAnalysis: Sendable, Equatable {
    /// How far along the route a point is.
    package struct Mark: Sendable, Equatable {
        package let date: Date
        package let distance: Double
        package let movingTime: TimeInterval
        package let climb: Double
        package let altitude: Double?
        package let position: Position
    }

    /// A stretch of a route, such as one kilometre.
    package struct Split: Sendable, Equatable {
        package var distance = 0.0
        package var movingTime: TimeInterval = 0
        package var climb = 0.0

        /// Metres per second.
        package var speed: Double { movingTime > 0 ? distance / movingTime : 0 }
    }

    private static let splitLimit = 10_000
    /// A remainder of up to this many metres joins the last split.
    static let shortestSplit = 1.0

    package private(set) var marks: [Mark] = []

    /// - Parameter pauses: When the workout was paused.
    package init(_ points: [RoutePoint], pauses: [Range<Date>] = []) {
        guard let first = points.first else { return }
        var odometer = Odometer(at: first, of: points)
        marks = [odometer.mark]
        for (previous, point) in zip(points, points.dropFirst()) {
            let wasPaused = pauses.contains { pause in
                pause.lowerBound < point.date && previous.date < pause.upperBound
            }
            if point.startsSegment || wasPaused {
                odometer.restart(at: point)
            } else if !odometer.move(to: point) {
                continue
            }
            marks.append(odometer.mark)
        }
    }

    /// A part of another route, counted from its own start.
    init(marks part: ArraySlice<Mark>) {
        guard let first = part.first else { return }
        marks = part.map { mark in
            Mark(
                date: mark.date, distance: mark.distance - first.distance,
                movingTime: mark.movingTime - first.movingTime, climb: mark.climb - first.climb,
                altitude: mark.altitude, position: mark.position)
        }
    }

    package var whole: Split {
        guard let last = marks.last else { return Split() }
        return Split(distance: last.distance, movingTime: last.movingTime, climb: last.climb)
    }

    /// The route cut every so many metres. The last split is what remains.
    package func splits(every length: Double) -> [Split] {
        let reached = cuts(every: length).map(progress(at:))
        return zip(reached, reached.dropFirst()).map { start, end in
            Split(
                distance: end.distance - start.distance,
                movingTime: end.movingTime - start.movingTime,
                climb: end.climb - start.climb)
        }
    }

    /// When each of those splits was walked.
    package func spans(every length: Double) -> [Range<Date>] {
        let dates = cuts(every: length).compactMap(date(at:))
        return zip(dates, dates.dropFirst()).map { start, end in start..<max(start, end) }
    }

    private func cuts(every length: Double) -> [Double] {
        let total = whole.distance
        let starts = stride(from: 0, to: total - Self.shortestSplit, by: length)
        return Array(starts.prefix(Self.splitLimit)) + [total]
    }

    private func date(at distance: Double) -> Date? {
        let index = marks.partitioningIndex(where: { $0.distance >= distance })
        guard index > 0, index < marks.count else { return marks.first?.date }
        let before = marks[index - 1]
        let after = marks[index]
        let share = (distance - before.distance) / (after.distance - before.distance)
        return before.date + share * after.date.timeIntervalSince(before.date)
    }

    /// The route from its start up to a distance, which may lie between two points.
    private func progress(at distance: Double) -> Split {
        let index = marks.partitioningIndex(where: { $0.distance >= distance })
        guard index > 0, index < marks.count else { return Split(distance: distance) }
        let before = marks[index - 1]
        let after = marks[index]
        let share = (distance - before.distance) / (after.distance - before.distance)
        let time = before.movingTime + share * (after.movingTime - before.movingTime)
        return Split(distance: distance, movingTime: time, climb: after.climb)
    }
}

/// Adds up distance, time and climb from point to point. Speeds are metres per second.
private struct Odometer {
    /// Slower than this is standing still while the position drifts.
    private static let slowestMovement = 0.2
    /// A point is wild where reaching it takes this many times the route's usual speed, so that the
    /// limit suits a stroll and a ride alike.
    private static let wildSpeedFactor = 5.0
    private static let speedLimits = 12.0...90.0
    /// After this many wild points in a row the route has truly jumped, and goes on from there.
    private static let wildPointsInJump = 3

    private let speedLimit: Double
    private var position: RoutePoint
    private var total = RouteAnalysis.Split()
    private var slope: Slope?
    private var wildPoints = 0

    init(at start: RoutePoint, of route: [RoutePoint]) {
        let limit = Self.usualSpeed(of: route) * Self.wildSpeedFactor
        speedLimit = min(Self.speedLimits.upperBound, max(Self.speedLimits.lowerBound, limit))
        position = start
        slope = start.altitude.map(Slope.init)
    }

    var mark: RouteAnalysis.Mark {
        let point = position
        return RouteAnalysis.Mark(
            date: point.date, distance: total.distance, movingTime: total.movingTime,
            climb: total.climb, altitude: point.altitude, position: point.position)
    }

    /// Goes on from a point without counting the way to it.
    mutating func restart(at point: RoutePoint) {
        position = point
        slope = point.altitude.map(Slope.init)
        wildPoints = 0
    }

    /// - Returns: False where the point is wild and was passed over.
    mutating func move(to point: RoutePoint) -> Bool {
        let meters = position.distance(to: point)
        let seconds = point.date.timeIntervalSince(position.date)
        if meters > speedLimit * max(seconds, 1) {
            wildPoints += 1
            guard wildPoints >= Self.wildPointsInJump else { return false }
            restart(at: point)
            return true
        }
        if meters >= Self.slowestMovement * seconds {
            total.distance += meters
            total.movingTime += max(0, seconds)
            if let altitude = point.altitude {
                climb(to: altitude)
            }
        }
        position = point
        wildPoints = 0
        return true
    }

    private mutating func climb(to altitude: Double) {
        slope = slope ?? Slope(from: altitude)
        total.climb += slope?.climb(to: altitude) ?? 0
    }

    /// The median speed while moving.
    private static func usualSpeed(of route: [RoutePoint]) -> Double {
        let speeds = zip(route, route.dropFirst()).map { from, to in
            from.distance(to: to) / max(1, to.date.timeIntervalSince(from.date))
        }
        let moving = speeds.filter { $0 >= slowestMovement }.sorted()
        return moving.isEmpty ? 0 : moving[(moving.count - 1) / 2]
    }
}

/// Follows the altitude, and counts each hill from its foot to its top.
private struct Slope {
    /// Altitude must turn by this many metres to begin or end a hill, since GPS altitude wanders.
    private static let threshold = 3.0

    private var isRising = false
    /// The highest point of this rise, or the lowest of this fall.
    private var extreme: Double

    init(from altitude: Double) { extreme = altitude }

    /// - Returns: The metres that are climbed with this step.
    mutating func climb(to altitude: Double) -> Double {
        let change = altitude - extreme
        let goesOn = isRising == (change > 0)
        guard goesOn || abs(change) >= Self.threshold else { return 0 }
        isRising = change > 0
        extreme = altitude
        return max(0, change)
    }
}

extension Workout {
    /// The times from each pause to the next resume.
    package var pauses: [Range<Date>] {
        var pauses: [Range<Date>] = []
        var pausedSince: Date?
        for event in events.sorted(by: { $0.date < $1.date }) {
            switch event.kind {
            case "pause", "motionPaused":
                pausedSince = pausedSince ?? event.date
            case "resume", "motionResumed":
                if let start = pausedSince.take() {
                    pauses.append(start..<event.date)
                }
            default:
                break
            }
        }
        if let pausedSince {
            pauses.append(pausedSince.clampedToCalendar..<Date.calendarRange.upperBound)
        }
        return pauses
    }
}
