import Foundation
import HealthCore

/// Reads a table with a workout in each row, as Health Auto Export, Simple Health Export and the
/// scripts that convert Apple's export write it.
struct WorkoutTableImporter: TableImporter {
    fileprivate typealias Row = Table<WorkoutColumns>.Row

    func read(_ table: Table<WorkoutColumns>) throws {
        try table.forEachEntry { row in
            let columns = row.columns
            let meters = try columns.distance?.value(in: row, as: "m", numbers: table.numbers)
            let kilocalories = try columns.energy?.value(
                in: row, as: "kcal", numbers: table.numbers)
            guard !row[columns.activity].isEmpty else { throw BadEntry("it has no activity") }
            let start = try table.date(in: row[columns.start], named: "start")
            let end = try table.date(in: row[columns.end], named: "end")
            var duration = try columns.duration?.value(in: row, as: "s", numbers: table.numbers)
            // The start and the end may lack their seconds.
            if duration ?? 0 > end.timeIntervalSince(start) + Seconds.perMinute {
                table.entries.warnOnce("a duration that is longer than its workout was left out")
                duration = nil
            }
            let workout = Workout(
                table.entries.activity(named: row[columns.activity]), duration: duration,
                distance: meters.map { Amount($0, .meter) },
                energy: kilocalories.map { Amount($0, .kilocalorie) })
            let source = row[columns.source].isEmpty ? Table<Columns>.source : row[columns.source]
            let sample = Sample(workout, from: start, to: end, source: Source(source))
            try table.entries.add(sample, origin: .table)
        }
    }
}

struct WorkoutColumns: TableColumns {
    let activity: Int
    let start: Int
    let end: Int
    let source: Int?
    fileprivate let duration: FigureColumn?
    fileprivate let distance: FigureColumn?
    fileprivate let energy: FigureColumn?

    var dateColumns: [Int] { [start, end] }

    init?(header cells: [String]) {
        duration = FigureColumn(titled: ["duration"], in: cells)
        guard duration != nil,
            let activity = cells.place(
                ofFirst: "workoutActivityType", "activityType", "Workout Type", "Type"),
            let start = cells.place(ofFirst: "startDate", "Start"),
            let end = cells.place(ofFirst: "endDate", "End")
        else { return nil }
        self.activity = activity
        self.start = start
        self.end = end
        source = cells.place(ofFirst: "sourceName", "source")
        distance = FigureColumn(titled: ["totalDistance", "Distance"], in: cells)
        energy = FigureColumn(titled: ["totalEnergyBurned", "Active Energy"], in: cells)
    }
}

/// A column of numbers, whose unit is in its title, in each cell, or in a column of its own.
private struct FigureColumn {
    private let title: String
    private let place: Int
    private let unitInTitle: String?
    private let unitPlace: Int?

    init?(titled titles: [String], in header: [String]) {
        let parts = header.map { $0.split(whereSeparator: "()（）".contains).map(String.init) }
        let wanted = titles.map(\.folded)
        guard let place = parts.firstIndex(where: { wanted.contains($0.first?.folded ?? "") })
        else {
            return nil
        }
        self.place = place
        title = parts[place][0].trimmingCharacters(in: .whitespaces)
        unitInTitle = parts[place].dropFirst().first
        unitPlace = header.place(ofFirst: title + "Unit")
    }

    /// Nil for an empty cell.
    func value(in row: WorkoutTableImporter.Row, as unit: HealthUnit, numbers: TableNumbers) throws
        -> Double?
    {
        let cell = row[place]
        if cell.contains(":") {
            // Minutes and seconds, perhaps after hours.
            let parts = cell.split(separator: ":").compactMap { Double(finite: String($0)) }
            return zip(parts.reversed(), [1, Seconds.perMinute, Seconds.perHour]).map(*).total
        }
        let digits = String(cell.prefix { !$0.isLetter })
        let unitInCell = cell.dropFirst(digits.count)
        guard let number = try numbers.number(in: digits, named: title) else { return nil }
        let symbol = unitInCell.isEmpty ? unitInTitle ?? row[unitPlace] : String(unitInCell)
        guard let value = try? HealthUnit(everyday: symbol, of: .workout).convert(number, to: unit)
        else { throw BadEntry("its \(title) “\(cell.excerpt)” has no unit that fits") }
        return value
    }
}
