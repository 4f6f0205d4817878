import Foundation
import HealthCore
import ImportSupport

/// Holds a download's workouts until the files with their routes and distances have been read.
///
/// A point belongs to the workout in whose time it lies. Any other is dropped, since it only says
/// where the person was.
final class MakersWorkouts {
    /// So many workouts may overlap, as where several apps recorded one.
    private static let mostOverlapping = 8

    private let job: ImportJob
    /// By start, where `isSorted`. One that has been added is nil.
    private var waiting: [(start: Date, sample: Sample?)] = []
    private var isSorted = true
    private var allowance = Allowance(100_000, "workouts")
    /// The places of those that have points. The last may get more.
    private var withRoutes: [Int] = []
    private var pointsHeld = 0

    init(job: ImportJob) { self.job = job }

    /// Call it for all workouts before any point.
    func hold(_ sample: Sample) throws {
        try SampleValidation.check(sample, stage: .recorded)
        try allowance.spend()
        waiting.append((sample.start, sample))
        isSorted = false
    }

    /// - Parameter source: Of the workout, where that is known.
    func add(_ point: RoutePoint, source: String? = nil) throws {
        guard point.isValid, let index = index(at: point.date, source: source) else { return }
        if withRoutes.last != index, !withRoutes.contains(index) { withRoutes.append(index) }
        waiting[index].sample?.route.append(point)
        pointsHeld += 1
        var points = Allowance(job.options.limits.points, "points")
        try points.spend(pointsHeld)
    }

    /// Adds to the figures of the same source's workout that a record lies in.
    func credit(_ value: Double, of type: SampleType, at date: Date, source: String) {
        guard let index = index(at: date, source: source),
            var workout = waiting[index].sample?.workout
        else { return }
        if type == .distanceWalkingRunning {
            workout.distance = Amount((workout.distance?.value(in: .meter) ?? 0) + value, .meter)
        } else if type == .activeEnergyBurned {
            workout.energy = Amount(
                (workout.energy?.value(in: .kilocalorie) ?? 0) + value, .kilocalorie)
        }
        waiting[index].sample?.content = .workout(workout)
    }

    /// Frees the points, but for those of the latest route, which may go on in the next file.
    func addThoseWithRoutes() throws {
        for index in withRoutes.dropLast() { try add(at: index) }
        withRoutes = withRoutes.suffix(1)
    }

    func addAll() throws {
        for index in waiting.indices { try add(at: index) }
    }

    private func add(at index: Int) throws {
        guard var sample = waiting[index].sample, var workout = sample.workout else { return }
        waiting[index].sample = nil
        pointsHeld -= sample.route.count
        sample.route = sample.route.inOrderOfTime()
        workout.routePointCount = sample.route.count
        sample.content = .workout(workout)
        try job.sink.append(sample, origin: .maker)
    }

    private func index(at date: Date, source: String?) -> Int? {
        if !isSorted { waiting.sort { $0.start < $1.start } }
        isSorted = true
        let after = waiting.partitioningIndex(where: { $0.start > date })
        return (max(0, after - Self.mostOverlapping)..<after).last { index in
            guard let end = waiting[index].sample?.end, date <= end else { return false }
            return source == nil || waiting[index].sample?.source.name == source
        }
    }
}

extension Download {
    /// A figure that is nil or zero was not measured.
    /// - Parameter name: The maker's word for the activity.
    func addWorkout(
        _ name: String?, from start: Date, to end: Date, seconds: Double? = nil,
        meters: Double? = nil, kilocalories: Double? = nil, heartRate: Double? = nil
    ) throws {
        func measured(_ figure: Double?) -> Double? { figure.flatMap { $0 > 0 ? $0 : nil } }
        let pulse = measured(heartRate).map {
            Workout.Figures(.heartRate, unit: "count/min", average: $0)
        }
        let workout = Workout(
            name.map(entries.activity(named:)) ?? .other, duration: measured(seconds),
            distance: measured(meters).map { Amount($0, .meter) },
            energy: measured(kilocalories).map { Amount($0, .kilocalorie) },
            statistics: pulse.map { [$0] } ?? [])
        var sample = Sample(workout, from: start, to: end, source: Source(source))
        sample.detail.delivery.includesRides = maker.distancesIncludeRides
        try workouts.hold(sample)
    }

    /// - Parameter entry: It has `latitude`, `longitude` and perhaps `altitude`.
    func addRoutePoint(_ entry: Entry, at date: Date) throws {
        guard let latitude = try entry.number("latitude"),
            let longitude = try entry.number("longitude")
        else { return }
        try workouts.add(
            RoutePoint(
                date: date, latitude: latitude, longitude: longitude,
                altitude: entry.number("altitude")))
    }
}
