@_exported import Foundation
import HealthCore

public typealias CLLocationDegrees = Double
public typealias CLLocationDistance = Double
public typealias CLLocationAccuracy = Double
public typealias CLLocationSpeed = Double
public typealias CLLocationDirection = Double

public struct CLLocationCoordinate2D: Sendable {
    public var latitude: CLLocationDegrees
    public var longitude: CLLocationDegrees

    public init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
        self.latitude = latitude
        self.longitude = longitude
    }
}

/// A position at a moment. A negative speed, course or accuracy means that it is not known.
public final class CLLocation: NSObject, @unchecked Sendable {
    private static let unknown = -1.0

    package let point: RoutePoint

    package init(_ point: RoutePoint) { self.point = point }

    public convenience init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
        self.init(RoutePoint(date: Date(), latitude: latitude, longitude: longitude))
    }

    public convenience init(
        coordinate: CLLocationCoordinate2D, altitude: CLLocationDistance,
        horizontalAccuracy: CLLocationAccuracy,
        verticalAccuracy: CLLocationAccuracy, course: CLLocationDirection = -1,
        speed: CLLocationSpeed = -1,
        timestamp: Date
    ) {
        func known(_ value: Double) -> Double? { value < 0 ? nil : value }
        var point = RoutePoint(
            date: timestamp, latitude: coordinate.latitude, longitude: coordinate.longitude,
            altitude: altitude)
        point.horizontalAccuracy = horizontalAccuracy
        point.verticalAccuracy = known(verticalAccuracy)
        point.course = known(course)
        point.speed = known(speed)
        self.init(point)
    }

    public var coordinate: CLLocationCoordinate2D {
        .init(latitude: point.latitude, longitude: point.longitude)
    }
    public var altitude: CLLocationDistance { point.altitude ?? 0 }
    public var horizontalAccuracy: CLLocationAccuracy { point.horizontalAccuracy ?? 0 }
    public var verticalAccuracy: CLLocationAccuracy { point.verticalAccuracy ?? Self.unknown }
    public var course: CLLocationDirection { point.course ?? Self.unknown }
    public var speed: CLLocationSpeed { point.speed ?? Self.unknown }
    public var timestamp: Date { point.date }

    public func distance(from location: CLLocation) -> CLLocationDistance {
        point.distance(to: location.point)
    }
}
