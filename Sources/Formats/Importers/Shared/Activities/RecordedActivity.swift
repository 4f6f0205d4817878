import Foundation
import HealthCore
import Wording

/// One workout of a GPX, TCX or FIT file.
struct RecordedActivity {

    private static let source = Source("Activity file")
    /// In metres. A device's figure outside this is a fault, and the route is believed instead.
    private static let plausibleDistances = 0...1e8
    private static let usualShareOfPoints = 0.9
    /// In metres a second.
    private static let fastestWalk = 2.2
    private static let fastestRun = 4.5

    var activity: WorkoutActivity?
    /// Where it begins in a file that has lines.
    var line: Int?
    var name: String?
    var points: [RoutePoint] = []
    /// Where the file says; else the points tell.
    var start: Date?
    var end: Date?
    var duration: TimeInterval?
    /// The device's own figure, in metres.
    var distance: Double?
    /// The device's own figure, in kilocalories.
    var energy: Double?
    /// Where the file has them apart from the points.
    var heartRates: [Double] = []
    /// The device's own average and extremes.
    var statedHeartRate: Workout.Figures?
    /// A word for the activity that Genki does not know.
    var unknownActivity: String?
    var metadata = Metadata()
    /// Why it cannot be kept, as a clause.
    var fault: String?

    /// The workout, and after it the distance of one on foot. Empty where it has no times.
    func samples(warn: (String) -> Void) -> [Sample] {
        let points = points.inOrderOfTime()
        guard let start = start ?? points.first?.date, let end = end ?? points.last?.date else {
            return []
        }
        let span = start...max(start, end)
        if isMuchChanged(inOrder: points) {
            warn(
                """
                its route had repeats or stray dates, so it keeps \(points.count.grouped) of its \
                \(self.points.count.grouped) points
                """)
        }
        if let unknownActivity, activity == .other {
            warn("the activity “\(unknownActivity.excerpt)” is unknown; it was kept as Other")
        }
        let route = RouteAnalysis(points).whole
        let activity = activity ?? Self.guessActivity(atSpeed: route.speed, warn: warn)
        let meters = meters(alongRoute: route.distance)

        var walked: [Sample] = []
        if activity.isOnFoot, let meters, meters > 0, span.upperBound > span.lowerBound {
            walked.append(
                Sample(
                    .distanceWalkingRunning, Amount(meters, .meter), from: span.lowerBound,
                    to: span.upperBound, source: Self.source))
        }

        let kilocalories = Self.usable(energy, "energy", warn: warn)
        let workout = Workout(
            activity, duration: Self.usable(duration, "duration", warn: warn),
            distance: meters.map { Amount($0, .meter) },
            energy: kilocalories.map { Amount($0, .kilocalorie) }, statistics: heartRateFigures)
        var sample = Sample(
            workout, from: span.lowerBound, to: span.upperBound, route: points, source: Self.source)
        sample.metadata = metadata
        sample.metadata["Name"] = name.map(MetadataValue.text)
        sample.detail.members = walked.map {
            SampleReference(type: $0.type, start: $0.start, value: $0.storedValue)
        }
        return [sample] + walked
    }

    /// Takes the activity from a file's word for it.
    mutating func setActivity(named word: String) {
        activity = WorkoutActivity(everydayName: word)
        guard activity == nil else { return }
        activity = .other
        unknownActivity = word
    }

    /// Devices repeat a point now and then, which is not worth a word.
    private func isMuchChanged(inOrder route: [RoutePoint]) -> Bool {
        let dates = points.map(\.date)
        return route.first?.date != dates.min() || route.last?.date != dates.max()
            || Double(route.count) < Double(points.count) * Self.usualShareOfPoints
    }

    private func meters(alongRoute routeDistance: Double) -> Double? {
        // Without a sensor some devices write zero, though the route shows a distance.
        if let distance, Self.plausibleDistances.contains(distance),
            distance > 0 || routeDistance == 0
        {
            return distance
        }
        return points.count > 1 ? routeDistance : nil
    }

    /// One faulty figure is no reason to lose a workout and its route.
    private static func usable(_ figure: Double?, _ name: String, warn: (String) -> Void) -> Double?
    {
        guard let figure else { return nil }
        guard let usable = figure.unlessNegative else {
            warn("its \(name) is negative, and was left out")
            return nil
        }
        return usable
    }

    private var heartRateFigures: [Workout.Figures] {
        // A strap that has lost contact reads zero.
        let rates = (heartRates.isEmpty ? points.compactMap(\.heartRate) : heartRates).filter {
            $0 > 0
        }
        let stated = statedHeartRate
        guard let average = stated?.average ?? rates.mean else { return [] }
        let figures = Workout.Figures(
            .heartRate, unit: "count/min", average: average,
            minimum: stated?.minimum ?? rates.min(), maximum: stated?.maximum ?? rates.max())
        return [figures]
    }

    private static func guessActivity(atSpeed speed: Double, warn: (String) -> Void)
        -> WorkoutActivity
    {
        guard speed > 0, speed < fastestRun else { return .other }
        let activity: WorkoutActivity = speed < fastestWalk ? .walking : .running
        let kilometersPerHour = speed * Seconds.perHour / Meters.perKilometer
        let rounded = (kilometersPerHour * 10).rounded() / 10
        warn(
            """
            it does not say what was done, and was taken for \(activity.name) from its speed of \
            \(rounded) km/h
            """)
        return activity
    }
}
