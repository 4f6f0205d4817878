import Foundation
import HealthCore
import JSONText

/// One of Health Auto Export's workouts. Its route and series may have an element for each second
/// of a day, so they are read one element at a time.
struct WorkoutEntry {
    private static let factKeys: Set = [
        "start", "end", "name", "duration", "source", "avgHeartRate", "maxHeartRate", "heartRate",
    ]
    private static let unitsOfTotals: [String: HealthUnit] = [
        "distance": "m", "walkingAndRunningDistance": "m",
        "activeEnergyBurned": "kcal", "activeEnergy": "kcal",
    ]

    /// An object with the members that are small.
    private(set) var facts: JSON = [:]
    private(set) var route: [RoutePoint] = []
    private(set) var hasUnusablePoints = false
    private var totals: [String: Double] = [:]
    private var pointAllowance: Allowance

    var meters: Double? { totals["distance"] ?? totals["walkingAndRunningDistance"] }
    var kilocalories: Double? { totals["activeEnergyBurned"] ?? totals["activeEnergy"] }

    /// Reads the object at the reader.
    init(at reader: inout JSONReader, pointLimit: Int) throws {
        pointAllowance = Allowance(pointLimit, "points in a route")
        var room = JSONReader.Room()
        try reader.members { reader, key in
            if key == "route", try reader.isAtArray() {
                try reader.elements { try add(point: $0.value()) }
            } else if let unit = Self.unitsOfTotals[key] {
                totals[key] = try Self.total(at: &reader, in: unit)
            } else if Self.factKeys.contains(key), try !reader.isAtArray() {
                facts[key] = try reader.value(within: &room)
            } else {
                try reader.skipValue()
            }
        }
    }

    /// One `{qty, units}`, or the sum of a list of them.
    private static func total(at reader: inout JSONReader, in unit: HealthUnit) throws -> Double? {
        var total: Double?
        try reader.forEachEntry { part, _ in
            guard let value = part["qty"].lenientNumber else { return }
            let ownUnit = HealthUnit(everyday: part["units"].string ?? "", of: .workout)
            guard let converted = try? ownUnit.convert(value, to: unit) else { return }
            total = (total ?? 0) + converted
        }
        return total
    }

    private mutating func add(point json: JSON) throws {
        guard let point = Self.routePoint(json) else {
            hasUnusablePoints = true
            return
        }
        try pointAllowance.spend()
        route.append(point)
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
