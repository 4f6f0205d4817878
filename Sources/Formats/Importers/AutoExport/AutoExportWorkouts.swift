import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Reads Health Auto Export's workouts.
///
/// Their series of steps and heart rates repeat the metrics, so those are not added.
enum AutoExportWorkouts {
    static func add(_ json: JSON, to entries: EntryWriter) throws {
        let start = try entries.moment(json["start"], "start")
        let end = try entries.moment(json["end"], "end")
        let meters = total(json[firstOf: "distance", "walkingAndRunningDistance"], in: "m")
        let kilocalories = total(json[firstOf: "activeEnergyBurned", "activeEnergy"], in: "kcal")
        let workout = Workout(
            entries.activity(named: json["name"].string ?? "Other"),
            duration: json["duration"].lenientNumber,
            distance: meters.map { Amount($0, .meter) },
            energy: kilocalories.map { Amount($0, .kilocalorie) },
            statistics: heartRateFigures(of: json))

        let givenPoints = json["route"].elements
        let route = givenPoints.compactMap(routePoint)
        if route.count < givenPoints.count {
            entries.warnOnce("route points with no time or position were left out")
        }
        let source = Source(json.autoExportSource ?? AutoExportImporter.source)
        let sample = Sample(
            workout, from: start, to: end, route: route.inOrderOfTime(), source: source)
        try entries.add(sample, origin: .phone)
    }

    private static func heartRateFigures(of json: JSON) -> [Workout.Figures] {
        let average = json["avgHeartRate"]["qty"].number ?? json["heartRate"]["avg"]["qty"].number
        let maximum = json["maxHeartRate"]["qty"].number ?? json["heartRate"]["max"]["qty"].number
        guard let average else { return [] }
        return [Workout.Figures(.heartRate, unit: "count/min", average: average, maximum: maximum)]
    }

    /// One `{qty, units}`, or the sum of a list of them.
    private static func total(_ json: JSON, in unit: HealthUnit) -> Double? {
        let parts = json.isObject ? [json] : json.elements
        let values = parts.compactMap { part -> Double? in
            guard let value = part["qty"].lenientNumber else { return nil }
            let ownUnit = HealthUnit(everyday: part["units"].string ?? "", of: .workout)
            return try? ownUnit.convert(value, to: unit)
        }
        return values.total
    }

    private static func routePoint(_ json: JSON) -> RoutePoint? {
        guard let date = json["timestamp"].date,
            let latitude = json[firstOf: "latitude", "lat"].number,
            let longitude = json[firstOf: "longitude", "lon"].number
        else { return nil }
        var point = RoutePoint(date: date, latitude: latitude, longitude: longitude)
        point.altitude = json["altitude"].number
        point.speed = json["speed"].number?.unlessNegative
        point.course = json["course"].number?.unlessNegative
        point.horizontalAccuracy = json["horizontalAccuracy"].number?.unlessNegative
        point.verticalAccuracy = json["verticalAccuracy"].number?.unlessNegative
        return point.isValid ? point : nil
    }
}
