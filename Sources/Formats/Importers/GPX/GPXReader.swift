import Foundation
import HealthCore

/// Reads the tracks of a GPX file. An export has millions of points, so this works on raw bytes.
enum GPXReader {
    /// Strava's older files have numbers for types.
    private static let stravaTypes: [String: WorkoutActivity] = [
        "1": .cycling, "4": .hiking, "9": .running, "10": .walking,
    ]

    /// Points without a time or a position are left out.
    static func tracks(in source: any ByteSource, pointLimit: Int = RecordedActivity.pointLimit)
        throws -> [RecordedActivity]
    {
        var tracks: [RecordedActivity] = []
        try XMLScanner.forEachElement(named: "trk", underRoot: "gpx", in: source) { scanner in
            guard !scanner.isEmptyElement else { return }
            tracks.append(try readTrack(from: &scanner, pointLimit: pointLimit))
        }
        return tracks
    }

    private static func readTrack(from scanner: inout XMLScanner, pointLimit: Int) throws
        -> RecordedActivity
    {
        var track = RecordedActivity(line: scanner.line())
        var isNewSegment = false
        while true {
            let isStart = try scanner.nextTagIsStart(in: "a track")
            let name = scanner.localName
            if isStart, name.equals("trkpt") {
                guard var point = try readPoint(from: &scanner) else { continue }
                point.startsSegment = isNewSegment && !track.points.isEmpty
                isNewSegment = false
                guard track.points.count < pointLimit else {
                    throw Damage("a track has more than \(pointLimit) points")
                }
                track.points.append(point)
            } else if name.equals("trkseg") {
                isNewSegment = true
            } else if isStart {
                continue
            } else if name.equals("trk") {
                return track
            } else if name.equals("name") {
                track.name = track.name ?? scanner.trimmedText
            } else if name.equals("type"), let type = scanner.trimmedText {
                track.activity = stravaTypes[type] ?? WorkoutActivity(everydayName: type) ?? .other
            }
        }
    }

    private static func readPoint(from scanner: inout XMLScanner) throws -> RoutePoint? {
        guard !scanner.isEmptyElement else { return nil }
        // NaN stands for what is missing, and makes the point invalid.
        var point = RoutePoint(
            date: Date(seconds: .nan),
            latitude: scanner.value(of: "lat").number ?? .nan,
            longitude: scanner.value(of: "lon").number ?? .nan)
        while true {
            if try scanner.nextTagIsStart(in: "a point") { continue }
            let name = scanner.localName
            let text = scanner.rawText
            if name.equals("trkpt") {
                return !point.date.seconds.isNaN && point.isValid ? point : nil
            } else if name.equals("time") {
                point.date = Timestamp(text)?.dateAssumingUTC ?? point.date
            } else if name.equals("ele") {
                point.altitude = text.number
            } else if name.equals("speed") {
                point.speed = text.number?.unlessNegative
            } else if name.equals("course") {
                point.course = text.number?.unlessNegative
            } else if name.equals("hAcc") {
                point.horizontalAccuracy = text.number?.unlessNegative
            } else if name.equals("vAcc") {
                point.verticalAccuracy = text.number?.unlessNegative
            } else if name.equals("hr") {
                point.heartRate = text.number?.unlessNegative
            }
        }
    }
}

extension XMLScanner {
    /// Moves to the next tag, which must be a start or an end.
    /// - Parameter place: What a message calls the element that the tag is in.
    @inline(__always)
    fileprivate mutating func nextTagIsStart(in place: StaticString) throws -> Bool {
        switch try next() {
        case .start: return true
        case .end: return false
        case .malformed: throw Damage("a tag is not well-formed")
        case .endOfFile: throw Damage("it breaks off in \(place)")
        }
    }

    /// Nil where there is only white space.
    fileprivate var trimmedText: String? {
        let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
        return trimmed.isEmpty ? nil : trimmed
    }
}
