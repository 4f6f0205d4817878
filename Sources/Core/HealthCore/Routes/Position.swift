import Foundation

/// A place on the Earth, in degrees north and east.
package struct Position: Codable, Hashable, Sendable {
    private static let earthRadius = 6_371_008.8
    private static let radiansPerDegree = Double.pi / 180
    package static let metersPerDegreeNorth = earthRadius * radiansPerDegree

    package let latitude: Double
    package let longitude: Double

    package init(latitude: Double, longitude: Double) {
        self.latitude = latitude
        self.longitude = longitude
    }

    /// Metres along the ground, by the haversine formula on a sphere of the Earth's mean radius.
    package func distance(to other: Position) -> Double {
        let radiansPerDegree = Self.radiansPerDegree
        let north = sin((other.latitude - latitude) * radiansPerDegree / 2)
        let east = sin((other.longitude - longitude) * radiansPerDegree / 2)
        let narrowing = cos(latitude * radiansPerDegree) * cos(other.latitude * radiansPerDegree)
        let haversine = north * north + narrowing * east * east
        return 2 * Self.earthRadius * asin(min(1, haversine.squareRoot()))
    }

    /// The metres north or south to another, which are cheap to know and never more than all.
    package func distanceNorth(to other: Position) -> Double {
        abs(other.latitude - latitude) * Self.metersPerDegreeNorth
    }

    package func isWithin(_ meters: Double, of other: Position) -> Bool {
        distanceNorth(to: other) <= meters && distance(to: other) <= meters
    }
}
