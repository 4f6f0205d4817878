import HealthCore
import HealthJSON

/// Gives a type's live samples as readings, for one stretch of time after another.
protocol ReadingSource {
    /// May give more than was asked for. No stretch may start before the last one did.
    func readings(touching span: ClosedRange<Double>) throws -> Readings
}

/// Makes readings of a type's rows, in one unit.
struct ReadingMaker {
    private struct Traits {
        let conversion: UnitConversion
        let place: Int32
        let wasUserEntered: Bool
        let isSummary: Bool
    }

    let hasSummaries: Bool
    /// By series id; nil for a series whose unit does not convert.
    private var traits: [Traits?]

    init(_ catalog: Catalog, type: StoredType, unit: HealthUnit?) throws {
        let (table, ranking) = (try catalog.series(of: type), try catalog.ranking())
        hasSummaries = table.hasSummaries
        traits = Array(repeating: nil, count: (table.all.map(\.id).max() ?? 0) + 1)
        for stored in table.all {
            guard let conversion = unit.map({ stored.unit?.conversion(to: $0) }) ?? .identity else {
                continue
            }
            traits[stored.id] = Traits(
                conversion: conversion, place: ranking.place(of: stored.series.source.name),
                wasUserEntered: stored.series.wasUserEntered, isSummary: stored.series.isSummary)
        }
    }

    func reading(start: Double, duration: Double, value: Double, series: Int) -> Reading? {
        guard traits.indices.contains(series), let traits = traits[series] else { return nil }
        return Reading(
            start: start, end: start + max(0, duration), value: traits.conversion(value),
            source: traits.place,
            wasUserEntered: traits.wasUserEntered)
    }

    /// The conversion for a summary's further figures; nil for any other series.
    func summaryConversion(of series: Int) -> UnitConversion? {
        traits[series].flatMap { $0.isSummary ? $0.conversion : nil }
    }
}

/// Readings from the table `sample`.
struct StoredReadings: ReadingSource {
    private let snapshot: Snapshot
    private let type: StoredType
    private let condition: SQL
    private let maker: ReadingMaker

    /// - Parameter filter: Nil takes every sample, also those that the reader may not see.
    init(_ snapshot: Snapshot, type: StoredType, unit: HealthUnit?, filter: SampleFilter?) throws {
        self.snapshot = snapshot
        self.type = type
        condition =
            try filter.map { "state = 0 AND \(try snapshot.condition($0, on: type))" }
            ?? "state = 0"
        maker = try ReadingMaker(snapshot.catalog, type: type, unit: unit)
    }

    func readings(touching span: ClosedRange<Double>) throws -> Readings {
        var readings = Readings()
        let select = try snapshot.select(
            maker.hasSummaries
                ? "start, duration, value, series, created, detail"
                : "start, duration, value, series",
            of: type, endingFrom: span.lowerBound, starting: -.infinity...span.upperBound,
            where: condition)
        try snapshot.connection.forEach("\(select) ORDER BY start") { row in
            let series = row.integer(3)
            guard
                let reading = maker.reading(
                    start: row.real(0), duration: row.real(1), value: row.real(2), series: series)
            else { return }
            guard let convert = maker.summaryConversion(of: series) else {
                return readings.samples.append(reading)
            }
            let figures = try snapshot.connection.first(
                "SELECT json FROM detail WHERE id = \(row.integer(5))"
            ) {
                SampleDetail(json: try $0.json(0)).figures
            }
            readings.summaries.append(
                Summary(
                    reading, made: row.optionalReal(4).map { reading.end + $0 },
                    figures: figures?.mapValues { convert($0) } ?? [:]))
        }
        return readings
    }
}
