import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

extension Snapshot {
    /// The workouts that have a route, oldest first; none for a reader who may not see routes.
    /// - Parameter withOutlines: They take most of the time, and only maps and places need them.
    package func recordedRoutes(withOutlines: Bool) throws -> [RecordedRoute] {
        guard let type = try storedType(.workout), try allows(.readRoutes) else { return [] }
        let calendar = try calendar()
        let digests = try routeDigests(withOutlines: withOutlines)
        return try shownWorkouts(of: type).compactMap { workout in
            guard let routed = workout.records.first(where: { digests[$0.detailID] != nil }),
                let digest = digests[routed.detailID]
            else { return nil }
            return RecordedRoute(
                workout: workout.row.uuid(in: type),
                activity: WorkoutActivity(rawValue: Int(exactly: workout.row.value) ?? 0),
                day: calendar.day(of: Date(seconds: workout.row.start)), digest: digest)
        }
    }

    /// By the detail's id.
    private func routeDigests(withOutlines: Bool) throws -> [Int: RouteDigest] {
        let select: SQL = """
            SELECT best_1km, best_5km, best_10km, best_half, detail, distance, moving_time, tens,
                CASE WHEN \(withOutlines) THEN outline END, speed
            FROM route_digest
            """
        var digests: [Int: RouteDigest] = [:]
        try connection.forEach(select) { row in
            var digest = RouteDigest(distance: row.real(5), movingTime: row.real(6))
            digest.speed = row.real(9)
            digest.bestTimes[.kilometer] = row.optionalReal(0)
            digest.bestTimes[.fiveKilometers] = row.optionalReal(1)
            digest.bestTimes[.tenKilometers] = row.optionalReal(2)
            digest.bestTimes[.halfMarathon] = row.optionalReal(3)
            digest.tenKilometerTimes = row.text(7).split(separator: ",").compactMap(Double.init)
            if withOutlines {
                digest.outline = RouteCoding.decode(row.bytes(8)).segments.map {
                    $0.map(\.position)
                }
            }
            digests[row.integer(4)] = digest
        }
        return digests
    }
}

extension Transaction {
    func addDigest(ofRoute encoded: [UInt8], detailID: Int) throws {
        try store(DigestRow(ofRoute: encoded, detail: detailJSON(withID: detailID), id: detailID))
    }

    /// Does nothing where the route is gone.
    func store(_ row: DigestRow) throws {
        let digest = row.digest
        let best = digest.bestTimes
        let tens = digest.tenKilometerTimes.map(\.description).joined(separator: ",")
        try connection.execute(
            """
            REPLACE INTO route_digest
            SELECT detail, \(digest.distance), \(digest.movingTime), \(digest.speed),
                \(best[.kilometer]), \(best[.fiveKilometers]), \(best[.tenKilometers]),
                \(best[.halfMarathon]), \(tens), \(Self.encode(digest.outline))
            FROM attachment WHERE detail = \(row.detailID) AND kind = \(Attachment.route.rawValue)
            """)
    }

    func addMissingRouteDigests() throws {
        let select: SQL = """
            SELECT detail, bytes FROM attachment WHERE kind = \(Attachment.route.rawValue)
                AND detail NOT IN (SELECT detail FROM route_digest)
            """
        try connection.forEach(select) {
            try addDigest(ofRoute: $0.bytes(1), detailID: $0.integer(0))
        }
    }

    /// As a route with no times.
    private static func encode(_ outline: [[Position]]) -> [UInt8] {
        var points: [RoutePoint] = []
        for part in outline {
            for (index, position) in part.enumerated() {
                var point = RoutePoint(
                    date: Date(seconds: 0), latitude: position.latitude,
                    longitude: position.longitude)
                point.startsSegment = index == 0
                points.append(point)
            }
        }
        return RouteCoding.encode(points)
    }
}

/// What a row of the table `route_digest` says. Making it needs no store.
struct DigestRow {
    /// A route of more bytes than this, about 14 hours by the second, is thinned to bound memory.
    private static let longestDigestedRoute = 600_000

    let detailID: Int
    let digest: RouteDigest

    init(ofRoute encoded: [UInt8], detail: JSON, id: Int) {
        let step = encoded.count / Self.longestDigestedRoute + 1
        let points = RouteCoding.decode(encoded, keepingEvery: step).inOrderOfTime()
        let workout = Workout(json: detail["workout"])
        detailID = id
        digest = RouteDigest(RouteAnalysis(points, pauses: workout.pauses), of: workout.activity)
    }
}
