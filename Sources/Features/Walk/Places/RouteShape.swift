import HealthCore

/// A few evenly spaced points of a route, by which it is known again.
struct RouteShape: Sendable {
    private static let pointCount = 12
    /// Two walks of one route differ in length by at most this share.
    private static let lengthTolerance = 0.1
    /// Their points lie within so many metres of each other, or this share of the length if more.
    private static let leastLeeway = 100.0
    private static let leewayPerMeter = 0.03

    private let length: Double
    private let points: [Position]

    /// Nil for a route that goes nowhere.
    init?(_ digest: RouteDigest) {
        let outline = Array(digest.outline.joined())
        var reached = [0.0]
        for (from, to) in zip(outline, outline.dropFirst()) {
            reached.append(reached[reached.count - 1] + from.distance(to: to))
        }
        guard let total = reached.last, total > 0 else { return nil }
        length = digest.distance
        points = (0..<Self.pointCount).map { part in
            let distance = total * (Double(part) + 0.5) / Double(Self.pointCount)
            let next = reached.partitioningIndex(where: { $0 >= distance })
            let share = (distance - reached[next - 1]) / (reached[next] - reached[next - 1])
            return outline[next - 1].moved(toward: outline[next], by: share)
        }
    }

    /// In either direction.
    func isSameRoute(as other: RouteShape) -> Bool {
        let longer = max(length, other.length)
        guard abs(length - other.length) <= longer * Self.lengthTolerance else { return false }
        let leeway = max(Self.leastLeeway, longer * Self.leewayPerMeter)
        return zip(points, other.points).allSatisfy { $0.isWithin(leeway, of: $1) }
            || zip(points, other.points.reversed()).allSatisfy { $0.isWithin(leeway, of: $1) }
    }
}

extension Position {
    fileprivate func moved(toward other: Position, by share: Double) -> Position {
        Position(
            latitude: latitude + share * (other.latitude - latitude),
            longitude: longitude + share * (other.longitude - longitude))
    }
}
