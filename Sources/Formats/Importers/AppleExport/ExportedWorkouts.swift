import Foundation
import HealthCore
import ImportSupport

/// An export's workouts, held back until their routes have been read.
struct ExportedWorkouts {
    private struct Pending {
        var sample: Sample
        let line: Int
        var routeFiles: [String] = []
        /// Encoded, so that years of inline routes stay small.
        var inlineRoute: [UInt8] = []

        mutating func add(route element: XMLTree) {
            routeFiles += element.all("FileReference").compactMap { $0["path"] }
            var points = element.all("Location").compactMap(RoutePoint.init)
            guard !points.isEmpty else { return }
            points[0].startsSegment = !inlineRoute.isEmpty
            inlineRoute = RouteCoding.encode(RouteCoding.decode(inlineRoute) + points)
        }
    }

    private var pending: [Pending] = []
    private var unclaimedRoutes = 0

    var zoneCounts: [String: Int] {
        Dictionary(
            pending.compactMap { $0.sample.metadata[MetadataKey.timeZone] }.map {
                ($0.description, 1)
            },
            uniquingKeysWith: +)
    }

    /// - Returns: Why the workout cannot be kept.
    mutating func add(_ element: XMLTree) -> String? {
        if let line = element.malformedLine { return "the tag on line \(line) is not well-formed" }
        guard let workout = Workout(element) else { return "it has no activity" }
        guard let sample = Sample(exported: element, type: .workout, content: .workout(workout))
        else {
            return "its dates cannot be read, or it ends before it starts"
        }
        var entry = Pending(sample: sample, line: element.line)
        for route in element.all("WorkoutRoute") { entry.add(route: route) }
        pending.append(entry)
        return nil
    }

    /// Some versions put a route after its workout and not inside it.
    mutating func add(looseRoute element: XMLTree) {
        guard let start = element.date("startDate"),
            let index = pending.lastIndex(where: {
                $0.sample.start - 60 <= start && start <= $0.sample.end
            })
        else {
            unclaimedRoutes += 1
            return
        }
        pending[index].add(route: element)
    }

    func append(
        to sink: any ImportSink, routes: RouteFiles, findings: inout FileFindings, file: String
    ) throws {
        var loose = routes.names
        for entry in pending {
            var (sample, kept) = (entry.sample, RouteFiles.Kept())
            sample.route = RouteCoding.decode(entry.inlineRoute)
            for path in entry.routeFiles {
                loose.remove(ArchiveEntry.name(of: path))
                switch routes.route(at: path) {
                case nil:
                    findings.warn(
                        "\(file), line \(entry.line): the workout's route \(path) is missing, so it was kept without one"
                    )
                case .failure(let damage):
                    findings.warn("\(path), \(damage.cause); its workout was kept without a route")
                case .success(let route) where entry.routeFiles.count == 1 && sample.route.isEmpty:
                    kept = route
                case .success:
                    sample.route += try routes.points(
                        at: path, startsSegment: !sample.route.isEmpty)
                }
            }
            if var workout = sample.workout {
                workout.routePointCount = kept.pointCount + sample.route.count
                sample.content = .workout(workout)
            }

            try sink.append(sample, origin: .export, route: kept.reference)
        }
        if loose.count + unclaimedRoutes > 0 {
            findings.notImported["routes that no workout names"] = loose.count + unclaimedRoutes
        }
    }
}

extension Workout {
    /// Before iOS 16 the totals are attributes; since then they are among the statistics.
    fileprivate init?(_ element: XMLTree) {
        guard let activity = element["workoutActivityType"], !activity.isEmpty else { return nil }
        let statistics = element.all("WorkoutStatistics").compactMap(Figures.init)
        let ofParts = element.all("WorkoutActivity").flatMap { $0.all("WorkoutStatistics") }
            .compactMap(Figures.init)
        func total(in unit: HealthUnit, where isWanted: (SampleType) -> Bool) -> Double? {
            // The parts repeat the whole's figures, so they count only where it has none.
            let wanted =
                [statistics, ofParts].map { $0.filter { isWanted($0.type) } }.first { !$0.isEmpty }
                ?? []
            let sums = wanted.compactMap { figures in
                figures.sum.flatMap { try? figures.unit.convert($0, to: unit) }
            }
            return sums.isEmpty ? nil : sums.reduce(0, +)
        }
        let distance =
            element.measure("totalDistance", in: "m")
            ?? total(in: "m") { $0.name.hasPrefix("distance") }
        let energy =
            element.measure("totalEnergyBurned", in: "kcal")
            ?? total(in: "kcal") { $0 == .activeEnergyBurned }
        let events = element.all("WorkoutEvent").compactMap { event in
            event.date("date").map { date in
                let kind = String((event["type"] ?? "").trimmingPrefix("HKWorkoutEventType"))
                    .lowercasingFirst
                return Event(
                    kind, at: date, duration: event.measure("duration", in: "s") ?? 0,
                    metadata: event.metadata)
            }
        }
        self.init(
            Int(activity).map { WorkoutActivity(rawValue: $0) } ?? WorkoutActivity(named: activity),
            duration: element.measure("duration", in: "s"),
            distance: distance.map { Amount($0, .meter) },
            energy: energy.map { Amount($0, .kilocalorie) },
            events: events, statistics: statistics)
    }
}

extension Workout.Figures {
    fileprivate init?(_ element: XMLTree) {
        guard let type = element["type"] else { return nil }
        self.init(
            SampleType(identifier: type), unit: HealthUnit(element["unit"] ?? "count"),
            sum: element.number("sum"),
            average: element.number("average"), minimum: element.number("minimum"),
            maximum: element.number("maximum"))
    }
}

extension RoutePoint {
    /// Core Location writes -1 for what it does not know.
    fileprivate init?(_ element: XMLTree) {
        guard let date = element.date("date"), let latitude = element.number("latitude"),
            let longitude = element.number("longitude")
        else { return nil }
        self.init(
            date: date, latitude: latitude, longitude: longitude,
            altitude: element.number("altitude"))
        func known(_ name: String) -> Double? { element.number(name).flatMap { $0 < 0 ? nil : $0 } }
        (speed, course, horizontalAccuracy, verticalAccuracy) = (
            known("speed"), known("course"), known("horizontalAccuracy"), known("verticalAccuracy")
        )
        guard isValid else { return nil }
    }
}

extension XMLTree {
    /// An attribute whose unit is in the attribute of the same name with "Unit" after it.
    fileprivate func measure(_ name: String, in unit: HealthUnit) -> Double? {
        number(name).flatMap { value in
            self[name + "Unit"].flatMap { try? HealthUnit($0).convert(value, to: unit) }
        }
    }
}
