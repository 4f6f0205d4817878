import Foundation

/// One position on a workout's route. The store keeps positions to about a centimetre and times to
/// a millisecond.
public struct RoutePoint: Hashable, Sendable {
    /// When the position was taken.
    public var date: Date
    /// Degrees north.
    public var latitude: Double
    /// Degrees east.
    public var longitude: Double
    /// Metres above sea level.
    public var altitude: Double?
    /// Metres per second.
    public var speed: Double?
    /// Degrees clockwise from north.
    public var course: Double?
    /// The radius of doubt about the position, in metres.
    public var horizontalAccuracy: Double?
    /// The doubt about the altitude, in metres.
    public var verticalAccuracy: Double?
    /// Beats per minute, where the file had them.
    public var heartRate: Double?
    /// Whether recording was off before this point, so that the gap is no distance.
    public var startsSegment = false

    /// Makes a point.
    public init(date: Date, latitude: Double, longitude: Double, altitude: Double? = nil) {
        self.date = date
        self.latitude = latitude
        self.longitude = longitude
        self.altitude = altitude
    }

    package var isValid: Bool {
        abs(latitude) <= 90 && abs(longitude) <= 180 && Date.calendarRange.contains(date)
    }

    package var position: Position { Position(latitude: latitude, longitude: longitude) }

    /// Metres along the ground.
    package func distance(to other: RoutePoint) -> Double { position.distance(to: other.position) }
}
