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
    }

    /// A stretch of a route, such as one kilometre.
    package struct Split: Sendable, Equatable {
        package let distance: Double
        package let movingTime: TimeInterval
        package let climb: Double

        /// Metres per second.
        package var speed: Double { movingTime > 0 ? distance / movingTime : 0 }
    }

    /// Slower than this, in metres per second, is standing still while the position drifts.
    private static let slowestMovement = 0.2
    /// Altitude must change by this many metres before it counts, since GPS altitude wanders.
    private static let climbThreshold = 3.0

    package private(set) var marks: [Mark] = []

    /// - Parameter pauses: When the workout was paused.
    package init(_ points: [RoutePoint], pauses: [Range<Date>] = []) {
        guard var anchor = points.first else { return }
        let fastest = Self.fastestBelievableSpeed(points)
        var (distance, time, climb, level) = (0.0, 0.0, 0.0, anchor.altitude)
        var (previous, strays) = (anchor, 0)
        marks = [Mark(date: anchor.date, distance: 0, movingTime: 0, climb: 0, altitude: level)]
        for point in points.dropFirst() {
            let (meters, seconds) = (
                anchor.distance(to: point), point.date.timeIntervalSince(anchor.date)
            )
            let isBreak =
                point.startsSegment
                || pauses.contains { $0.lowerBound < point.date && previous.date < $0.upperBound }
            previous = point
            if !isBreak, meters > fastest * max(seconds, 1) {
                // One wild point is bridged. When the route stays away, it has jumped, and goes on from there.
                strays += 1
                if strays < 3 { continue }
                level = point.altitude
            } else if isBreak {
                level = point.altitude
            } else if meters >= Self.slowestMovement * seconds {
                (distance, time) = (distance + meters, time + max(0, seconds))
                if let altitude = point.altitude,
                    abs(altitude - (level ?? .infinity)) >= Self.climbThreshold
                {
                    (climb, level) = (climb + max(0, altitude - (level ?? altitude)), altitude)
                }
            }
            (anchor, strays) = (point, 0)
            marks.append(
                Mark(
                    date: point.date, distance: distance, movingTime: time, climb: climb,
                    altitude: point.altitude))
        }
    }

    package var whole: Split {
        Split(
            distance: marks.last?.distance ?? 0, movingTime: marks.last?.movingTime ?? 0,
            climb: marks.last?.climb ?? 0)
    }

    /// The route cut every so many metres. The last split is what remains.
    package func splits(every length: Double) -> [Split] {
        let whole = whole
        let cuts =
            Array(stride(from: 0, to: whole.distance - 1, by: length).prefix(10_000)) + [
                whole.distance
            ]
        let reached = cuts.map { cut -> (time: Double, climb: Double) in
            let index = marks.partitioningIndex(where: { $0.distance >= cut })
            guard index > 0, index < marks.count else { return (0, 0) }
            let (before, after) = (marks[index - 1], marks[index])
            let share = (cut - before.distance) / (after.distance - before.distance)
            return (before.movingTime + share * (after.movingTime - before.movingTime), after.climb)
        }
        return cuts.indices.dropFirst().map {
            Split(
                distance: cuts[$0] - cuts[$0 - 1],
                movingTime: reached[$0].time - reached[$0 - 1].time,
                climb: reached[$0].climb - reached[$0 - 1].climb)
        }
    }

    /// Well above the route's own usual pace, so that the limit suits a stroll and a ride alike.
    private static func fastestBelievableSpeed(_ points: [RoutePoint]) -> Double {
        let speeds = zip(points, points.dropFirst()).map {
            $0.distance(to: $1) / max(1, $1.date.timeIntervalSince($0.date))
        }
        .filter { $0 >= slowestMovement }.sorted()
        return min(90, max(12, speeds.isEmpty ? 0 : speeds[(speeds.count - 1) / 2] * 5))
    }
}

extension Workout {
    /// The times from each pause to the next resume.
    package var pauses: [Range<Date>] {
        var (pauses, since): ([Range<Date>], Date?) = ([], nil)
        for event in events.sorted(by: { $0.date < $1.date }) {
            if event.kind == "pause" || event.kind == "motionPaused" { since = since ?? event.date }
            if event.kind == "resume" || event.kind == "motionResumed", let start = since.take() {
                pauses.append(start..<event.date)
            }
        }
        return pauses + (since.map { [$0..<Date.calendarRange.upperBound] } ?? [])
    }
}
