import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Reads Health Auto Export's workouts. Their series of steps and heart rates repeat the metrics, so they are not added.
enum AutoExportWorkouts {
    static func add(_ json: JSON, to entries: inout EntryWriter) throws {
        let (start, end) = (
            try entries.moment(json["start"], "start"), try entries.moment(json["end"], "end")
        )
        let name = String((json["name"].string ?? "Other").prefix(80))
        let activity = WorkoutActivity(everydayName: name)
        if activity == nil {
            entries.sayOnce("the workout “\(name)” is unknown; it was kept under that name")
        }
        let (average, maximum) = (
            json["avgHeartRate"]["qty"].number ?? json["heartRate"]["avg"]["qty"].number,
            json["maxHeartRate"]["qty"].number ?? json["heartRate"]["max"]["qty"].number
        )
        let workout = Workout(
            activity ?? WorkoutActivity(named: name), duration: json["duration"].lenientNumber,
            distance: total(json.any("distance", "walkingAndRunningDistance"), in: "m").map {
                Amount($0, .meter)
            },
            energy: total(json.any("activeEnergyBurned", "activeEnergy"), in: "kcal").map {
                Amount($0, .kilocalorie)
            },
            statistics: average == nil
                ? []
                : [
                    Workout.Figures(
                        .heartRate, unit: "count/min", average: average, maximum: maximum)
                ])
        let route = json["route"].elements.compactMap(point)
        if route.count < json["route"].elements.count {
            entries.sayOnce("route points with no time or position were left out")
        }
        try entries.add(
            Sample(
                workout, from: start, to: end, route: route, source: Source(AutoExportReader.source)
            ), origin: .phone
        )
    }

    /// One `{qty, units}`, or the sum of a list of them.
    private static func total(_ json: JSON, in unit: HealthUnit) -> Double? {
        let parts = (json.isObject ? [json] : json.elements).compactMap { part in
            part["qty"].lenientNumber.flatMap {
                try? AutoExportNames.unit(part["units"].string ?? "", of: .workout).convert(
                    $0, to: unit)
            }
        }
        return parts.isEmpty ? nil : parts.reduce(0, +)
    }

    private static func point(_ json: JSON) -> RoutePoint? {
        guard let date = json["timestamp"].date, let latitude = json.any("latitude", "lat").number,
            let longitude = json.any("longitude", "lon").number
        else { return nil }
        var point = RoutePoint(
            date: date, latitude: latitude, longitude: longitude, altitude: json["altitude"].number)
        func known(_ key: String) -> Double? { json[key].number.flatMap { $0 < 0 ? nil : $0 } }
        (point.speed, point.course) = (known("speed"), known("course"))
        (point.horizontalAccuracy, point.verticalAccuracy) = (
            known("horizontalAccuracy"), known("verticalAccuracy")
        )
        return point.isValid ? point : nil
    }
}
