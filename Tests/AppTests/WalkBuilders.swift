import Fixtures
import Foundation
import HealthCore
import Presentation
import Synchronization
import Walk

/// Walk's data in memory, on a clock that the test moves.
final class FakeWalkLog: WalkLog {
    let state: Mutex<WalkRecord>
    let savedWorkouts = Mutex<[Sample]>([])

    /// Kilometres for each day up to today, which is 1 May 2024, a Wednesday.
    init(_ kilometers: [Double]) {
        var record = WalkRecord(today: mayDay)
        record.days = kilometers.enumerated().map {
            CountedDay(mayDay + ($0 - kilometers.count + 1), distance: .init($1 * 1000))
        }
        state = Mutex(record)
    }

    /// Noon.
    var now: Date { tokyo.start(of: record().today) + 12 * Seconds.perHour }

    func record() -> WalkRecord { state.withLock { $0 } }
    func updates() -> AsyncStream<Void> { AsyncStream { $0.finish() } }
    func save(_ workout: Sample) { savedWorkouts.withLock { $0.append(workout) } }

    func update<Result: Sendable>(_ change: @Sendable (inout WalkRecord) throws -> Result) throws
        -> Result
    {
        try state.withLock { record in
            var next = record
            let result = try change(&next)
            next.ledger = next.ledger.numbered
            record = next
            return result
        }
    }

    /// Goes on a day for each distance.
    func passDays(_ kilometers: [Double]) {
        state.withLock { record in
            for distance in kilometers {
                record.today = record.today + 1
                record.days.append(CountedDay(record.today, distance: .init(distance * 1000)))
            }
        }
    }

    func add(_ points: [RoutePoint], as activity: WorkoutActivity = .walking, on day: Day) {
        let route = RecordedRoute(
            workout: UUID(), activity: activity, day: day,
            digest: RouteDigest(RouteAnalysis(points), of: activity))
        state.withLock { $0.routes.append(route) }
    }
}

extension WalkModel {
    /// A model whose person has taken the standard goal today.
    static func begun(on log: any WalkLog) async throws -> WalkModel {
        let model = WalkModel(log: log)
        try await model.refresh()
        try await model.askForGoal(through: nil)
        return model
    }

    var outlook: Outlook { Outlook(record, history) }
    var payments: [String] { record.ledger.entries.map { "\($0.name) \($0.coins)" } }
}

/// A terminal whose person types some lines, and then only Enter.
@MainActor final class ScriptedPerson {
    private(set) var seen: [String] = []
    private var lines: [String]

    init(types lines: String...) { self.lines = lines }

    var sheets: SheetQueue {
        let presenter = TerminalPresenter(
            write: { self.seen.append($0) },
            ask: { _ in self.lines.isEmpty ? "" : self.lines.removeFirst() })
        return SheetQueue(presenter: presenter)
    }
}

let kyoto = Position(latitude: 35, longitude: 135.75)

/// A part of a route at an even speed.
struct Leg {
    let meters: Double
    let seconds: Double

    init(_ meters: Double, in seconds: Double) {
        self.meters = meters
        self.seconds = seconds
    }
}

/// A route due north, with ten points to each leg.
func northward(_ legs: Leg..., from origin: Position = kyoto, at start: Date = at("08:00"))
    -> [RoutePoint]
{
    northward(legs, from: origin, at: start)
}

func northward(
    _ legs: [Leg], from origin: Position = kyoto, at start: Date = at("08:00"),
    pointsPerLeg: Int = 10
) -> [RoutePoint] {
    var points = [RoutePoint(date: start, latitude: origin.latitude, longitude: origin.longitude)]
    for leg in legs {
        for _ in 0..<pointsPerLeg {
            let last = points[points.count - 1]
            let degrees = leg.meters / Double(pointsPerLeg) / Position.metersPerDegreeNorth
            points.append(
                RoutePoint(
                    date: last.date + leg.seconds / Double(pointsPerLeg),
                    latitude: last.latitude + degrees, longitude: origin.longitude))
        }
    }
    return points
}

extension Sample {
    init(_ activity: WorkoutActivity, along route: [RoutePoint], name: String? = nil) {
        self.init(
            Workout(activity), from: route[0].date, to: route[route.count - 1].date, route: route,
            source: Source("Watch"), metadata: name.map { ["Name": .text($0)] } ?? [:])
    }
}

extension WorkoutEntry {
    init(
        _ activity: WorkoutActivity = .walking, along route: [RoutePoint], name: String? = nil,
        note: WorkoutNote = WorkoutNote(), town: Town? = nil
    ) {
        self.init(
            Sample(activity, along: route, name: name), note: note,
            digest: RouteDigest(RouteAnalysis(route), of: activity), town: town)
    }
}
