import Foundation
import HealthCore

/// Joins the points of routes whose coordinates are each in a file of their own.
struct SplitPoints {
    private var latitudes: [Date: Double] = [:]
    private var altitudes: [Date: Double] = [:]
    private var allowance: Allowance

    init(limit: Int) {
        let heldCoordinates = 2
        allowance = Allowance(limit * heldCoordinates, "points")
    }

    mutating func hold(latitude: Double, at date: Date) throws {
        try allowance.spend()
        latitudes[date] = latitude
    }

    mutating func hold(altitude: Double, at date: Date) throws {
        try allowance.spend()
        altitudes[date] = altitude
    }

    /// Nil where no latitude is held for that moment.
    mutating func takePoint(longitude: Double, at date: Date) -> RoutePoint? {
        guard let latitude = latitudes.removeValue(forKey: date) else { return nil }
        return RoutePoint(
            date: date, latitude: latitude, longitude: longitude, altitude: altitudes[date])
    }
}
