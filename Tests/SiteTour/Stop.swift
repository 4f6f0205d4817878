import Foundation
import GenkiStore
import Insights
import Reports

/// An address that the tour visits.
struct Stop: Sendable {
    private static let pathsWithoutArgument = [
        "/", "/walk", "/walk/routes", "/walk/map", "/caffeine", "/health", "/sleep", "/rings",
        "/workouts",
        "/settings", "/phone", "/data", "/api/v1/types", "/api/v1/changes", "/api/v1/workouts",
        "/api/v1/sleep", "/api/v1/caffeine", "/api/v1/walk", "/day", "/load", "/year", "/report",
        "/health/bloodPressure",
        "/health/bloodPressure/csv", "/api/v1/today", "/api/v1/measures", "/api/v1/pressure",
        "/api/v1/sleep/summary", "/api/v1/year", "/api/v1/report", "/related/sleep",
        "/api/v1/related/steps", "/records", "/mood", "/doses", "/symptoms", "/cycle",
        "/api/v1/ecg", "/api/v1/records", "/api/v1/mood", "/api/v1/doses", "/api/v1/audiograms",
        "/api/v1/symptoms", "/api/v1/cycles",
    ]

    let path: String
    let query: [String: String]

    init(_ path: String, _ query: [String: String] = [:]) {
        self.path = path
        self.query = query
    }

    /// Every address, aimed at the types, days and workouts that the store has.
    @Sendable static func all(in snapshot: Snapshot) throws -> [Stop] {
        let calendar = try snapshot.calendar()
        var stops = pathsWithoutArgument.map { Stop($0) }
        stops.append(Stop("/api/v1/sleep", ["from": "0001-01-01", "to": "9999-12-31"]))
        stops.append(Stop("/sleep", ["range": "all"]))
        stops.append(Stop("/workouts", ["sort": "fastest", "distance": "1"]))

        var daysWithData: Set<Day> = []
        for inventory in try snapshot.types() {
            let days = Set([inventory.first, inventory.last].map(calendar.day))
            stops += about(inventory.type, on: days.sorted(), in: calendar)
            daysWithData.formUnion(days)
        }
        stops += try StoredMeasures(snapshot).measures().flatMap(about)
        stops += daysWithData.sorted().flatMap(about)
        stops += try snapshot.samples(of: .workout).flatMap(about)
        stops += try snapshot.recordIDs().map(\.text).flatMap { id in
            ["/records/\(id)", "/api/v1/records/\(id)", "/api/v1/ecg/\(id)"].map { Stop($0) }
        }
        stops += ["/mood", "/doses", "/symptoms", "/cycle"].flatMap { path in
            [
                Stop(path, ["from": "0001"]), Stop(path, ["from": "9999"]),
                Stop(path, ["to": "0001"]),
            ]
        }
        return stops
    }

    private static func about(_ type: SampleType, on days: [Day], in calendar: HealthCalendar)
        -> [Stop]
    {
        let page = "/health/\(type.identifier)"
        let statistics = "/api/v1/stats/\(type.identifier)"
        var stops = [
            Stop(page),
            Stop(page + "/csv"),
            Stop("/api/v1/samples/\(type.identifier)"),
            Stop(statistics, ["by": "all", "raw": "true", "bySource": "true"]),
        ]
        for day in days {
            let date = day.description
            let midnight = String(calendar.start(of: day).seconds)
            stops += [
                Stop(page, ["range": "day", "on": date]),
                Stop(page, ["range": "week", "on": date, "open": midnight]),
                Stop(statistics, ["by": "hour", "from": "\(day - 2)", "to": "\(day + 2)"]),
                Stop(statistics, ["from": date, "to": date, "tz": "America/New_York"]),
            ]
        }
        return stops
    }

    private static func about(_ measure: DailyMeasure) -> [Stop] {
        let name = measure.name
        return [
            Stop("/measure/\(name)", ["range": "all"]),
            Stop("/compare", ["first": name]),
            Stop("/report", ["measures": name, "from": "0001"]),
            Stop("/api/v1/measure/\(name)", ["since": "30d"]),
            Stop("/api/v1/trend/\(name)"),
            Stop("/api/v1/compare/\(name)", ["with": name, "lag": "1"]),
        ]
    }

    private static func about(_ day: Day) -> [Stop] {
        let date = day.description
        return [
            Stop("/sleep", ["range": "week", "on": date]),
            Stop("/rings", ["on": date]),
            Stop("/day/\(date)"),
            Stop("/api/v1/day", ["on": date]),
            Stop("/api/v1/load", ["on": date]),
            Stop("/caffeine", ["at": date + "T23:00"]),
            Stop("/api/v1/walk", ["on": date]),
            Stop("/api/v1/caffeine", ["at": date + "T23:00"]),
        ]
    }

    private static func about(_ workout: Sample) -> [Stop] {
        let page = "/workouts/\(workout.id.text)"
        return [page, page + "/route", page + "/gpx", "/api/v1\(page)/route"].map { Stop($0) }
    }
}
