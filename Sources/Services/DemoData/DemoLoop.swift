import Foundation
import HealthCore

/// A made-up round walk from a park in Tokyo. Walks of one length take one of two ways, so that the
/// map shows a few favourite loops.
struct DemoLoop {
    /// Metres per second.
    static let speed = 1.4

    private static let secondsPerPoint = 5.0
    private static let startLatitude = 35.6717
    private static let startLongitude = 139.6949
    private static let metersPerDegreeNorth = 111_195.0
    private static let metersPerDegreeEast = 90_330.0

    /// At the usual speed.
    let duration: TimeInterval
    let takesOtherWay: Bool

    /// - Parameter time: How long it takes on this day, which may be less than `duration`.
    func route(from start: Date, taking time: TimeInterval) -> [RoutePoint] {
        let pointCount = Int(duration / Self.secondsPerPoint)
        let firstHeading = duration / 300 + (takesOtherWay ? 2 : 0)
        let phase = duration / 170
        var north = 0.0
        var east = 0.0
        var points: [RoutePoint] = []
        for index in 0...pointCount {
            // One full turn brings the walk home, and waves on it make bends and hills.
            let turn = Double(index) / Double(pointCount) * 2 * .pi
            points.append(
                RoutePoint(
                    date: start + (Double(index) / Double(pointCount) * time).rounded(),
                    latitude: Self.startLatitude + north / Self.metersPerDegreeNorth,
                    longitude: Self.startLongitude + east / Self.metersPerDegreeEast,
                    altitude: 35 + 14 * sin(2 * turn)))
            let heading = firstHeading + turn + 0.7 * sin(3 * turn + phase) + 0.4 * sin(11 * turn)
            let meters = Self.speed * Self.secondsPerPoint + 0.5 * sin(2 * turn + phase)
            north += meters * cos(heading)
            east += meters * sin(heading)
        }
        return points
    }
}
