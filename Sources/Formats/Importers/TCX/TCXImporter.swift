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

    func activities(in file: InputFile) throws -> [RecordedActivity] {
        var activities: [RecordedActivity] = []
        try XMLScanner.forEachElement(named: "Activity", underRoot: Self.root, in: file.text()) {
            scanner in
            let element = try scanner.tree()
            if let line = element.malformedLine {
                throw Damage("the tag on line \(line) is not well-formed")
            }
            activities.append(RecordedActivity(tcx: element))
        }
        return activities
    }
}

extension RecordedActivity {
    fileprivate init(tcx element: XMLTree) {
        self.init(line: element.line)
        // The format has only Running, Biking and Other, so Other says nothing.
        if let sport = element["Sport"], sport != "Other" {
            activity = WorkoutActivity(everydayName: sport)
        }
        let laps = element.children(named: "Lap")
        duration = laps.compactMap { $0.number(inChild: "TotalTimeSeconds") }.total
        distance = laps.compactMap { $0.number(inChild: "DistanceMeters") }.total
        energy = laps.compactMap { $0.number(inChild: "Calories") }.total
        for lap in laps {
            add(lap: lap)
        }
    }

    private mutating func add(lap: XMLTree) {
        if let lapStart = lap.timestamp("StartTime")?.dateAssumingUTC {
            start = start ?? lapStart
            extend(to: lapStart + (lap.number(inChild: "TotalTimeSeconds") ?? 0))
        }
        // A lap has a new track after each pause.
        for (index, track) in lap.children(named: "Track").enumerated() {
            add(track: track, isAfterPause: index > 0)
        }
    }

    private mutating func add(track: XMLTree, isAfterPause: Bool) {
        var startsSegment = isAfterPause
        for element in track.children(named: "Trackpoint") {
            guard let time = element.child(named: "Time"),
                let date = Timestamp(time.text)?.dateAssumingUTC
            else { continue }
            extend(to: date)
            let heartRate = element.child(named: "HeartRateBpm")?.number(inChild: "Value")
            if let heartRate { heartRates.append(heartRate) }

            guard let position = element.child(named: "Position"),
                let latitude = position.number(inChild: "LatitudeDegrees"),
                let longitude = position.number(inChild: "LongitudeDegrees")
            else { continue }
            var point = RoutePoint(date: date, latitude: latitude, longitude: longitude)
            point.altitude = element.number(inChild: "AltitudeMeters")
            point.heartRate = heartRate
            point.startsSegment = startsSegment
            startsSegment = false
            if point.isValid { points.append(point) }
        }
    }

    private mutating func extend(to date: Date) {
        end = max(end ?? date, date)
    }
}
