import ForeignSQLite
import Foundation
import HealthCore
import ImportSupport
import Platform

/// Reads the records of Health Connect's database. Each app is a source under its package's name,
/// as in the webhook's payloads, so that a record which came both ways is one.
final class HealthConnectDatabase {
    private typealias Row = ForeignDatabase.Row

    private static let ending = "_record_table"
    private static let mostApps = 1000

    private let database: ForeignDatabase
    private let download: Download
    private var apps: [Int: String] = [:]
    private var tablesRead: Set<String> = []
    /// Of sessions and series, which are held to find their parts' apps.
    private var parents = Allowance(3_000_000, "sessions")

    static func read(_ file: InputFile, into download: Download) throws {
        // SQLite needs a path, and a private copy cannot change under it.
        try Drafts.withFolder(in: download.job.options.scratchFolder) { folder in
            let copy = try File(writing: folder + "/export.db")
            try file.bytes().forEachChunk { try copy.write($0) }
            do {
                try HealthConnectDatabase(ForeignDatabase(path: folder + "/export.db"), download)
                    .readAll()
            } catch let failure as ForeignDatabase.Failure {
                throw Damage("SQLite cannot read it (\(failure.cause))")
            }
        }
    }

    private init(_ database: ForeignDatabase, _ download: Download) {
        self.database = database
        self.download = download
    }

    private func readAll() throws {
        guard database.tables.contains("application_info_table") else {
            throw Damage("it has no table of apps, so it is not Health Connect's export")
        }
        try readApps()
        let workoutApps = try readWorkouts()
        for (table, column) in HealthConnectTables.amounts { try readAmounts(column, in: table) }
        try readRoutes(apps: workoutApps)
        for (table, column) in HealthConnectTables.intakes {
            try forEachRecord(of: table, ["start_time", "end_time", column.key.name]) { row in
                try add(column, row.number(2), at: row.date(0), until: row.date(1))
            }
        }
        for (table, column) in HealthConnectTables.readings {
            try forEachRecord(of: table, ["time", column.key.name]) { row in
                try add(column, row.number(1), at: row.date(0))
            }
        }
        try forEachRecord(of: "blood_pressure", ["time", "systolic", "diastolic"]) { row in
            try download.addBloodPressure(
                systolic: row.number(1), diastolic: row.number(2), at: row.date(0))
        }
        try readHeartRates()
        try readSleep()
        try countUnreadTables()
    }

    // MARK: - Apps

    private func readApps() throws {
        try database.forEachRow(of: "application_info_table", ["row_id", "package_name"]) { row in
            guard let id = row.integer(0), apps.count < Self.mostApps else { return }
            apps[id] = row.text(1)?.cutToNameLength.unlessEmpty
        }
        let columns = ["health_data_category", "app_id_priority_order"]
        try database.forEachRow(of: "health_data_category_priority_table", columns) { row in
            let ids = row.text(1)?.split(separator: ",").prefix(Self.mostApps) ?? []
            let names = ids.compactMap { Int(String($0).trimmed) }.compactMap { apps[$0] }
            switch row.integer(0) {
            case HealthConnectTables.categoryOfActivity:
                download.job.findings.appOrder.activity = names
            case HealthConnectTables.categoryOfSleep: download.job.findings.appOrder.sleep = names
            default: break
            }
        }
    }

    private func source(ofApp id: Int?) -> String { id.flatMap { apps[$0] } ?? download.maker.name }

    // MARK: - Rows

    /// Visits a table's records, each with the download set to its source.
    private func forEachRecord(
        of name: String, _ columns: [String], sortedByFirst order: Int = 0,
        _ body: (Row) throws -> Void
    ) throws {
        let common = ["app_info_id", "recording_method", "start_time", "start_zone_offset"]
        let base = columns.count
        try forEachRow(of: name + Self.ending, columns + common, sortedByFirst: order) { row in
            download.source = source(ofApp: row.integer(base))
            download.wasUserEntered = row.integer(base + 1) == HealthConnectTables.recordedByHand
            if let offset = row.integer(base + 3), let start = try? row.date(base + 2) {
                download.clock.zone.note(offset: offset, at: start)
            }
            try body(row)
        }
        download.wasUserEntered = false
    }

    private func forEachRow(
        of table: String, _ columns: [String], sortedByFirst order: Int = 0,
        _ body: (Row) throws -> Void
    ) throws {
        tablesRead.insert(table)
        var number = 0
        try database.forEachRow(of: table, columns, sortedByFirst: order) { row in
            number += 1
            try download.entries.attempt(table, line: number) { try body(row) }
        }
        try download.job.options.progress(tablesRead.count, nil)
    }

    private func add(_ column: Column, _ number: Double?, at start: Date, until end: Date? = nil)
        throws
    {
        guard let number, number != 0 else { return }
        try download.add(
            number / column.divisor, column.unit, of: column.type, at: start, until: end)
    }

    private func countUnreadTables() throws {
        for table in database.tables
        where table.hasSuffix(Self.ending) && !tablesRead.contains(table) {
            var count = 0
            try database.forEachRow(of: table, ["row_id"]) { _ in count += 1 }
            let name = table.dropLast(Self.ending.count).replacing("_", with: " ")
            if count > 0 {
                download.entries.passOver("\(download.maker.name): \(name)", count: count)
            }
        }
    }

    // MARK: - Kinds of record

    private func readAmounts(_ column: Column, in table: String) throws {
        let validation = try SampleValidation(
            type: column.type, unit: column.unit, isSummary: false, stage: .recorded)
        var overlapping = OverlappingRecords()
        func addPieces() throws {
            for piece in overlapping.takePieces() {
                download.source = piece.source
                download.wasUserEntered = piece.wasUserEntered
                try add(
                    column, piece.value, at: piece.span.lowerBound, until: piece.span.upperBound)
                download.workouts.credit(
                    piece.value / column.divisor, of: column.type,
                    at: piece.span.lowerBound + piece.span.seconds / 2, source: piece.source)
            }
            download.wasUserEntered = false
        }
        let columns = [
            "app_info_id", "start_time", "end_time", "last_modified_time", column.key.name,
        ]
        try forEachRecord(of: table, columns, sortedByFirst: 2) { row in
            let start = try row.date(1)
            let end = try row.date(2)
            let value = row.number(4) ?? 0
            try validation.check(start: start.seconds, end: end.seconds, value: value)
            let record = OverlappingRecords.Record(
                source: download.source, wasUserEntered: download.wasUserEntered, span: start..<end,
                modified: row.number(3) ?? 0, value: value)
            if !overlapping.canTake(record) { try addPieces() }
            overlapping.append(record)
        }
        try addPieces()
    }

    /// - Returns: The app of each, by its id.
    private func readWorkouts() throws -> [Int: Int] {
        try readParents(in: "exercise_session", ["start_time", "end_time", "exercise_type"]) {
            row in
            let names = HealthConnectTables.exercises
            let number = row.integer(2) ?? 0
            try download.addWorkout(
                names.indices.contains(number) ? names[number] : "exercise \(number)",
                from: row.date(0), to: row.date(1))
        }
    }

    private func readRoutes(apps: [Int: Int]) throws {
        let columns = ["parent_key", "timestamp_millis", "latitude", "longitude", "altitude"]
        try forEachRow(of: "exercise_route_table", columns, sortedByFirst: 2) { row in
            guard let latitude = row.number(2), let longitude = row.number(3) else { return }
            let point = RoutePoint(
                date: try row.date(1), latitude: latitude, longitude: longitude,
                altitude: row.number(4))
            try download.workouts.add(
                point, source: source(ofApp: row.integer(0).flatMap { apps[$0] }))
            try download.workouts.addThoseWithRoutes()
        }
    }

    private func readHeartRates() throws {
        let apps = try readParents(in: "heart_rate", []) { _ in }
        let column = Column("beats_per_minute", .heartRate)
        let columns = ["parent_key", "epoch_millis", column.key.name]
        try forEachRow(of: "heart_rate_record_series_table", columns) { row in
            download.source = source(ofApp: row.integer(0).flatMap { apps[$0] })
            try add(column, row.number(2), at: row.date(1))
        }
    }

    private func readSleep() throws {
        var withStages: Set<Int> = []
        try forEachRow(of: "sleep_stages_table", ["parent_key"]) {
            withStages.insert($0.integer(0) ?? 0)
        }
        let apps = try readParents(in: "sleep_session", ["start_time", "end_time"]) { row in
            let hasStages = withStages.contains(row.integer(2) ?? 0)
            try download.add(
                hasStages ? .inBed : .asleepUnspecified, from: row.date(0), to: row.date(1))
        }
        let columns = ["parent_key", "stage_start_time", "stage_end_time", "stage_type"]
        try forEachRow(of: "sleep_stages_table", columns) { row in
            download.source = source(ofApp: row.integer(0).flatMap { apps[$0] })
            let stage =
                row.integer(3).flatMap { HealthConnectTables.stages[$0] } ?? .asleepUnspecified
            try download.add(stage, from: row.date(1), to: row.date(2))
        }
    }

    /// Visits records that have parts in another table. Their ids follow the columns.
    /// - Returns: The app of each, by its id.
    private func readParents(in table: String, _ columns: [String], _ body: (Row) throws -> Void)
        throws
        -> [Int: Int]
    {
        var apps: [Int: Int] = [:]
        try forEachRecord(of: table, columns + ["row_id", "app_info_id"]) { row in
            try parents.spend()
            apps[row.integer(columns.count) ?? 0] = row.integer(columns.count + 1)
            try body(row)
        }
        return apps
    }
}

extension ForeignDatabase.Row {
    fileprivate func date(_ index: Int) throws -> Date {
        guard let milliseconds = number(index) else { throw BadEntry("its dates cannot be read") }
        return try Date(milliseconds: milliseconds)
    }
}
