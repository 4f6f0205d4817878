import Foundation
import HealthCore
import ImportSupport

/// One workout of a GPX, TCX or FIT file.
package struct RecordedActivity {
    /// Far more than a week at one point a second.
    static let pointLimit = 2_000_000

    package var activity: WorkoutActivity?
    var name: String?
    package var points: [RoutePoint] = []
    /// Where the file says; else the points tell.
    var start: Date?
    var end: Date?
    var duration: TimeInterval?
    /// The device's own figures, in metres and kilocalories.
    package var distance: Double?
    var energy: Double?
    var heartRates: [Double] = []

    /// Adds the workout, and for one on foot its distance. False where it has no times.
    func append(to sink: any ImportSink, origin: Series.Origin, warn: (String) -> Void) throws
        -> Bool
    {
        guard let start = start ?? points.first?.date, let last = end ?? points.last?.date,
            Sample.fault(start: start.seconds, end: max(start, last).seconds, value: 0) == nil
        else { return false }
        let (end, route) = (max(start, last), RouteAnalysis(points).whole)
        let meters =
            distance.flatMap { (0...1e8).contains($0) ? $0 : nil }
            ?? (points.count > 1 ? route.distance : nil)
        let activity = activity ?? Self.activity(atSpeed: route.speed)
        if self.activity == nil, activity != .other {
            warn(
                "it does not say what was done, and was taken for \(activity.name) from its speed of \((route.speed * 36).rounded() / 10) km/h"
            )
        }
        let rates = heartRates.isEmpty ? points.compactMap(\.heartRate) : heartRates
        let pulse = Workout.Figures(
            .heartRate, unit: "count/min", average: rates.reduce(0, +) / Double(rates.count),
            minimum: rates.min(),
            maximum: rates.max())
        let workout = Workout(
            activity, duration: duration, distance: meters.map { Amount($0, .meter) },
            energy: energy.map { Amount($0, .kilocalorie) },
            statistics: rates.isEmpty ? [] : [pulse])
        let source = Source("Activity file")
        let walked =
            meters.flatMap {
                activity.isOnFoot && $0 > 0 && end > start
                    ? [
                        Sample(
                            .distanceWalkingRunning, Amount($0, .meter), from: start, to: end,
                            source: source)
                    ] : nil
            } ?? []
        var sample = Sample(
            workout, from: start, to: end, route: points, source: source,
            metadata: name.map { ["Name": .text($0)] } ?? [:])
        sample.detail.members = walked.map {
            SampleReference(type: $0.type, start: $0.start, value: $0.storedValue)
        }
        for each in [sample] + walked { try sink.append(each, origin: origin) }
        return true
    }

    private static func activity(atSpeed speed: Double) -> WorkoutActivity {
        speed <= 0 ? .other : speed < 2.2 ? .walking : speed < 4.5 ? .running : .other
    }
}
