import Foundation
import HealthCore

/// Reads the activities of a Garmin Training Center file.
package enum TCXReader {
    package static func activities(in source: any ByteSource) throws -> [RecordedActivity] {
        var scanner = XMLScanner(source)
        do {
            var activities: [RecordedActivity] = []
            var isComplete = false
            while case let token = try scanner.next(), token != .endOfFile {
                if scanner.localName.equals("TrainingCenterDatabase") {
                    isComplete = token == .end || scanner.isEmptyElement
                }
                guard token == .start, scanner.localName.equals("Activity") else { continue }
                let element = try scanner.tree()
                if let line = element.malformedLine {
                    throw Damage("the tag on line \(line) is not well-formed")
                }
                activities.append(activity(element))
            }
            guard isComplete else { throw Damage("it breaks off before its end") }
            return activities
        } catch let damage as Damage {
            throw Damage("line \(scanner.line()): \(damage.cause)")
        }
    }

    /// The format has only Running, Biking and Other, so Other says nothing.
    private static func activity(_ element: XMLTree) -> RecordedActivity {
        let laps = element.all("Lap")
        func total(_ name: String) -> Double? {
            let parts = laps.compactMap { $0.first(name)?.number }
            return parts.isEmpty ? nil : parts.reduce(0, +)
        }
        var activity = RecordedActivity(
            activity: element["Sport"].flatMap {
                $0 == "Other" ? nil : WorkoutActivity(everydayName: $0)
            })
        (activity.duration, activity.distance, activity.energy) = (
            total("TotalTimeSeconds"), total("DistanceMeters"), total("Calories")
        )
        for lap in laps {
            let start = lap["StartTime"].flatMap { Timestamp($0)?.dateAssumingUTC }
            activity.start = activity.start ?? start
            activity.end = [
                activity.end, start.map { $0 + (lap.first("TotalTimeSeconds")?.number ?? 0) },
            ].compactMap {
                $0
            }.max()
            for (index, track) in lap.all("Track").enumerated() {
                add(track, to: &activity, afterPause: index > 0)
            }
        }
        return activity
    }

    private static func add(_ track: XMLTree, to activity: inout RecordedActivity, afterPause: Bool)
    {
        var startsSegment = afterPause
        for element in track.all("Trackpoint") {
            guard let date = element.first("Time").flatMap({ Timestamp($0.text)?.dateAssumingUTC })
            else { continue }
            activity.end = max(activity.end ?? date, date)
            let rate = element.first("HeartRateBpm", "Value")?.number
            if let rate { activity.heartRates.append(rate) }
            guard let latitude = element.first("Position", "LatitudeDegrees")?.number,
                let longitude = element.first("Position", "LongitudeDegrees")?.number
            else { continue }
            var point = RoutePoint(
                date: date, latitude: latitude, longitude: longitude,
                altitude: element.first("AltitudeMeters")?.number)
            (point.heartRate, point.startsSegment, startsSegment) = (rate, startsSegment, false)
            if point.isValid { activity.points.append(point) }
        }
    }
}
