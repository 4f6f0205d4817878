import Foundation
import HealthCore

/// Reads the tracks of a GPX file. An export has millions of points, so this works on raw bytes.
enum GPXReader {
    /// Points without a time or a position are left out.
    static func tracks(in source: any ByteSource, pointLimit: Int)
        throws -> [RecordedActivity]
    {
        var tracks: [RecordedActivity] = []
        try read(source, into: &tracks, pointLimit: pointLimit)
        return tracks
    }

    /// Where the file is damaged, the list has the points that came before.
    static func read(
        _ source: any ByteSource, into tracks: inout [RecordedActivity],
        pointLimit: Int
    ) throws {
        var allowance = ActivityAllowance(pointLimit: pointLimit)
        try XMLScanner.forEachElement(named: "trk", underRoot: "gpx", in: source) { scanner in
            guard !scanner.isEmptyElement else { return }
            var track = RecordedActivity(line: scanner.line())
            defer { tracks.append(track) }
            try read(&track, from: &scanner, within: &allowance.points)
            try allowance.spend(on: track)
        }
    }

    private static func read(
        _ track: inout RecordedActivity, from scanner: inout XMLScanner,
        within points: inout Allowance
    ) throws {
        // A link has a type too, which is that of a web page.
        var isInLink = false
        var isNewSegment = false
        while true {
            let isStart = try scanner.nextTagIsStart(in: "a track")
            let name = scanner.localName
            if isStart, name.equals("trkpt") {
                guard var point = try readPoint(from: &scanner) else { continue }
                point.startsSegment = isNewSegment && !track.points.isEmpty
                isNewSegment = false
                try points.spend()
                track.points.append(point)
            } else if name.equals("trkseg") {
                isNewSegment = true
            } else if name.equals("link") {
                isInLink = isStart && !scanner.isEmptyElement
            } else if isStart || isInLink {
                continue
            } else if name.equals("trk") {
                return
            } else if name.equals("name") {
                track.name = track.name ?? scanner.trimmedText
            } else if name.equals("type"), track.activity == nil, let type = scanner.trimmedText {
                track.setActivity(named: type)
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
