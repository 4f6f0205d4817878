import Foundation
import HealthCore
import HealthJSON
import JSONText

extension [RoutePoint] {
    /// GPX 1.1.
    package func gpx(of workout: Sample) -> String {
        var root = XMLMarkup("gpx")
        root.set("version", "1.1")
        root.set("creator", "Genki")
        root.set("xmlns", "http://www.topografix.com/GPX/1/1")
        let track = XMLMarkup("trk")
        let segment = XMLMarkup("trkseg")
        let activity = (workout.workout?.activity.name ?? "").filter(\.isLetter)

        var text = XMLMarkup.declaration + root.startTag + track.startTag
        text += "<type>\(activity)</type>\n"
        for points in segments {
            text += segment.startTag
            for point in points {
                text += point.gpx.text
            }
            text += segment.endTag
        }
        text += track.endTag + root.endTag
        return text
    }

    /// A GeoJSON feature: a line, or several where the recording broke off.
    package func geoJSON(of workout: Sample, in calendar: HealthCalendar) -> JSON {
        [
            "type": "Feature",
            "geometry": geoJSONGeometry,
            "properties": workout.workoutJSON(in: calendar),
        ]
    }

    /// A line needs two positions, so a point on its own is left out unless there is nothing else.
    private var geoJSONGeometry: JSON {
        let lines = segments.filter { $0.count > 1 }.map { $0.map(\.geoJSONPosition) }
        if lines.count == 1 {
            return ["type": "LineString", "coordinates": lines[0]]
        }
        if lines.isEmpty, !isEmpty {
            return ["type": "MultiPoint", "coordinates": map(\.geoJSONPosition)]
        }
        return ["type": "MultiLineString", "coordinates": lines]
    }
}

extension RoutePoint {
    /// With as many decimals as the store keeps.
    fileprivate var gpx: XMLMarkup {
        var element = XMLMarkup("trkpt")
        element.set("lat", String(format: "%.7f", latitude))
        element.set("lon", String(format: "%.7f", longitude))
        if let altitude {
            element.append("ele", text: String(format: "%.3f", altitude))
        }
        let time = HealthCalendar.utc.isoText(date).dropLast("+00:00".count)
        element.append("time", text: time + "Z")
        return element
    }

    fileprivate var geoJSONPosition: [Double] {
        guard let altitude else { return [longitude, latitude] }
        return [longitude, latitude, altitude]
    }
}
