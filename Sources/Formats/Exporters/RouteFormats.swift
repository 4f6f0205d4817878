import Foundation
import HealthCore
import HealthJSON
import JSONText

extension [RoutePoint] {
    /// The runs of points between breaks in the recording.
    package var segments: [ArraySlice<RoutePoint>] {
        let starts = indices.filter { $0 == 0 || self[$0].startsSegment }
        return zip(starts, starts.dropFirst() + [count]).map { self[$0..<$1] }
    }

    /// GPX 1.1.
    package func gpx(of workout: Sample) -> String {
        func point(_ point: RoutePoint) -> String {
            let altitude = point.altitude.map { "<ele>\(String(format: "%.3f", $0))</ele>" } ?? ""
            let position = [("lat", point.latitude), ("lon", point.longitude)].map {
                ($0, String(format: "%.7f", $1))
            }
            return element(
                "trkpt", position,
                "\(altitude)<time>\(HealthCalendar.utc.isoText(point.date).dropLast(6))Z</time>")
        }
        let activity = String((workout.workout?.activity.name ?? "").filter(\.isLetter))
        let track = element(
            "trk", [],
            "<type>\(activity)</type>\n"
                + segments.map { element("trkseg", [], $0.map(point).joined()) }.joined())
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            + element(
                "gpx",
                [
                    ("version", "1.1"), ("creator", "Genki"),
                    ("xmlns", "http://www.topografix.com/GPX/1/1"),
                ], track
            )
    }

    /// A GeoJSON feature: a line, or several where the recording broke off.
    package func geoJSON(of workout: Sample, in calendar: HealthCalendar) -> JSON {
        let lines = segments.map {
            $0.map { [$0.longitude, $0.latitude] + ($0.altitude.map { [$0] } ?? []) }
        }
        let geometry: JSON =
            lines.count == 1
            ? ["type": "LineString", "coordinates": lines[0]]
            : ["type": "MultiLineString", "coordinates": lines]
        return [
            "type": "Feature", "geometry": geometry,
            "properties": workout.workoutJSON(in: calendar),
        ]
    }
}
