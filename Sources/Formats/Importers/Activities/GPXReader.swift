import Foundation
import HealthCore

/// Reads the tracks of GPX 1.0 and 1.1. An export has millions of points, so this too works on raw bytes.
package enum GPXReader {
    /// Strava's older files have numbers for types.
    private static let stravaTypes: [String: WorkoutActivity] = [
        "1": .cycling, "4": .hiking, "9": .running, "10": .walking,
    ]

    /// Points without a time or a position are left out.
    package static func tracks(in source: any ByteSource) throws -> [RecordedActivity] {
        var scanner = XMLScanner(source)
        do {
            var tracks: [RecordedActivity] = []
            var isComplete = false
            while case let token = try scanner.next(), token != .endOfFile {
                if token == .start, scanner.localName.equals("trk"), !scanner.isEmptyElement {
                    tracks.append(try track(&scanner))
                }
                if scanner.localName.equals("gpx") {
                    isComplete = token == .end || scanner.isEmptyElement
                }
            }
            guard isComplete else { throw Damage("it breaks off before the end of gpx") }
            return tracks
        } catch let damage as Damage {
            throw Damage("line \(scanner.line()): \(damage.cause)")
        }
    }

    private static func track(_ scanner: inout XMLScanner) throws -> RecordedActivity {
        var track = RecordedActivity()
        var isNewSegment = false
        while true {
            let token = try scanner.next()
            guard token == .start || token == .end else {
                throw Damage(
                    token == .malformed ? "a tag is not well-formed" : "it breaks off in a track")
            }
            let name = scanner.localName
            if token == .start, name.equals("trkpt") {
                guard var point = try point(&scanner) else { continue }
                (point.startsSegment, isNewSegment) = (isNewSegment && !track.points.isEmpty, false)
                guard track.points.count < RecordedActivity.pointLimit else {
                    throw Damage("a track has more than \(RecordedActivity.pointLimit) points")
                }
                track.points.append(point)
            } else if name.equals("trkseg") {
                isNewSegment = true
            } else if token == .end, name.equals("trk") {
                return track
            } else if token == .end, name.equals("name") || name.equals("type"),
                case let text = scanner.text.trimmingCharacters(in: .whitespacesAndNewlines),
                !text.isEmpty
            {
                if name.equals("name") {
                    track.name = track.name ?? text
                } else {
                    track.activity =
                        stravaTypes[text] ?? WorkoutActivity(everydayName: text) ?? .other
                }
            }
        }
    }

    private static func point(_ scanner: inout XMLScanner) throws -> RoutePoint? {
        var point = RoutePoint(
            date: Date(seconds: .nan), latitude: scanner.value(of: "lat").number ?? .nan,
            longitude: scanner.value(of: "lon").number ?? .nan)
        guard !scanner.isEmptyElement else { return nil }
        while true {
            let token = try scanner.next()
            if token == .start { continue }
            guard token == .end else {
                throw Damage(
                    token == .malformed ? "a tag is not well-formed" : "it breaks off in a point")
            }
            let (name, text) = (scanner.localName, scanner.rawText)
            // Apple writes -1 for what it does not know.
            func known() -> Double? { text.number.flatMap { $0 < 0 ? nil : $0 } }
            switch name.count {
            case 2 where name.equals("hr"): point.heartRate = known()
            case 3 where name.equals("ele"): point.altitude = text.number
            case 4 where name.equals("time"):
                point.date = Timestamp(text)?.dateAssumingUTC ?? point.date
            case 4 where name.equals("hAcc"): point.horizontalAccuracy = known()
            case 4 where name.equals("vAcc"): point.verticalAccuracy = known()
            case 5 where name.equals("speed"): point.speed = known()
            case 5 where name.equals("trkpt"):
                return !point.date.seconds.isNaN && point.isValid ? point : nil
            case 6 where name.equals("course"): point.course = known()
            default: break
            }
        }
    }
}

extension Timestamp {
    /// GPX and TCX define their times as UTC, so there a missing offset is no guess.
    var dateAssumingUTC: Date { date ?? Date(utcMidnightOf: day) + (time ?? 0) }
}
