import Foundation
import HealthCore
import ImportSupport

/// Reads the activities of a Garmin Training Center file.
struct TCXImporter: ActivityImporter {
    private static let root: StaticString = "TrainingCenterDatabase"

    let name = "TCX"
    let origin = Series.Origin.tcx

    func recognizes(_ file: InputFile) throws -> Bool {
        try file.xmlRoot() == Self.root.description
    }

    func read(_ file: InputFile, into activities: inout [RecordedActivity]) throws {
        var allowance = ActivityAllowance(pointLimit: file.settings.limits.points)
        try XMLScanner.forEachElement(named: "Activity", underRoot: Self.root, in: file.text()) {
            scanner in
            var room = TreeAllowance(points: allowance.points)
            let (element, damage) = try scanner.treeUpToDamage(
                within: &room, point: TrackPoint.init(tcx:))
            allowance.points = room.points
            let activity = RecordedActivity(tcx: element)
            activities.append(activity)
            if let damage { throw damage }
            try allowance.spend(on: activity)
            if let line = element.malformedLine {
                throw Damage("the tag on line \(line) is not well-formed")
            }
        }
    }
}

extension RecordedActivity {
    fileprivate init(tcx element: XMLTree) {
        self.init(line: element.line)
        // The format has only Running, Biking and Other, so Other says nothing.
        if let sport = element["Sport"], sport != "Other" {
            setActivity(named: sport)
        }
        let laps = element.children(named: "Lap").map(Lap.init)
        let times = laps.flatMap(\.times)
        let stretches = times.believedStretches
        start = stretches.first?.lowerBound
        end = stretches.last?.upperBound
        if laps.allSatisfy({ $0.seconds != nil }) { duration = laps.compactMap(\.seconds).total }
        distance = Lap.distance(of: laps)
        energy = laps.compactMap { $0.element.number(inChild: "Calories") }.total
        for lap in laps {
            // A lap has a new track after each pause.
            for (index, track) in lap.tracks.enumerated() {
                add(track, isAfterPause: index > 0)
            }
        }
    }

    private mutating func add(_ trackpoints: [TrackPoint], isAfterPause: Bool) {
        var startsSegment = isAfterPause
        for trackpoint in trackpoints where trackpoint.date != nil {
            if let heartRate = trackpoint.heartRate { heartRates.append(heartRate) }
            guard var point = trackpoint.routePoint else { continue }
            point.startsSegment = startsSegment
            startsSegment = false
            if point.isValid { points.append(point) }
        }
    }
}

/// Some writers leave a lap's totals out, or write zeros.
private struct Lap {
    let element: XMLTree
    /// The points of each track.
    let tracks: [[TrackPoint]]

    init(_ element: XMLTree) {
        self.element = element
        tracks = element.children(named: "Track").map(\.points)
    }

    var seconds: Double? { total("TotalTimeSeconds") }

    /// Those of its points, and its own start and end.
    var times: [Date] {
        let ofPoints = tracks.joined().compactMap(\.date)
        guard let start = element.timestamp("StartTime")?.dateAssumingUTC else { return ofPoints }
        return [start, start + max(0, seconds ?? 0)] + ofPoints
    }

    /// The sum of the laps' totals. Where one has none, its points' running distance tells.
    static func distance(of laps: [Lap]) -> Double? {
        var lapDistances: [Double] = []
        var reached = 0.0
        for lap in laps {
            let readings = lap.tracks.joined().compactMap(\.meters)
            // Some devices count from zero in each lap.
            if let first = readings.first, first < reached { reached = 0 }
            let byPoints = readings.max().map { $0 - reached }
            if let meters = lap.total("DistanceMeters") ?? byPoints { lapDistances.append(meters) }
            reached = readings.max() ?? reached
        }
        return lapDistances.total
    }

    private func total(_ name: String) -> Double? {
        element.number(inChild: name).flatMap { $0 == 0 ? nil : $0 }
    }
}

extension TrackPoint {
    fileprivate init?(tcx element: XMLTree) {
        guard element.name == "Trackpoint" else { return nil }
        self.init(
            date: element.child(named: "Time").flatMap { Timestamp($0.text) }?.dateAssumingUTC,
            heartRate: element.child(named: "HeartRateBpm")?.number(inChild: "Value"),
            meters: element.number(inChild: "DistanceMeters"))
        guard let date, let position = element.child(named: "Position"),
            let latitude = position.number(inChild: "LatitudeDegrees"),
            let longitude = position.number(inChild: "LongitudeDegrees")
        else { return }
        var point = RoutePoint(date: date, latitude: latitude, longitude: longitude)
        point.altitude = element.number(inChild: "AltitudeMeters")
        point.heartRate = heartRate
        routePoint = point
    }
}
