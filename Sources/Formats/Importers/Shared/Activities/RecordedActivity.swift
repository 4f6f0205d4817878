import Foundation
import HealthCore

/// One workout of a GPX, TCX or FIT file.
struct RecordedActivity {
    /// Far more than a week at one point a second.
    static let pointLimit = 2_000_000

    private static let source = Source("Activity file")
    /// In metres. A device's figure outside this is a fault, and the route is believed instead.
    private static let plausibleDistances = 0...1e8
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

    /// Nil where it has no times, and so is no workout.
    var span: ClosedRange<Date>? {
        guard let start = start ?? points.first?.date, let end = end ?? points.last?.date else {
            return nil
        }
        return start...max(start, end)
    }

    /// The workout, and after it the distance of one on foot.
    func samples(warn: (String) -> Void) -> [Sample] {
        guard let span else { return [] }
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
        sample.metadata["Name"] = name.map(MetadataValue.text)
        sample.detail.members = walked.map {
            SampleReference(type: $0.type, start: $0.start, value: $0.storedValue)
        }
        return [sample] + walked
    }

    private func meters(alongRoute routeDistance: Double) -> Double? {
        if let distance, Self.plausibleDistances.contains(distance) {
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
        let rates = heartRates.isEmpty ? points.compactMap(\.heartRate) : heartRates
        guard let average = rates.mean else { return [] }
        let figures = Workout.Figures(
            .heartRate, unit: "count/min", average: average,
            minimum: rates.min(), maximum: rates.max())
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
