import HealthCore
import HealthJSON

/// Readings from the table `sample`.
struct StoredReadings: ReadingSource {
    private let snapshot: Snapshot
    private let type: StoredType
    private let condition: SQL
    private let maker: ReadingMaker
    private let seriesTable: SeriesTable

    /// The samples that match a filter and that the reader may see.
    init(
        _ snapshot: Snapshot, type: StoredType, unit: HealthUnit?,
        visibleAndMatching filter: SampleFilter
    ) throws {
        let matches = try snapshot.condition(for: filter, on: type)
        try self.init(snapshot, type: type, unit: unit, where: "\(SampleRow.isLive) AND \(matches)")
    }

    /// Every live sample, whoever the reader is, in the unit of the daily tallies.
    init(_ snapshot: Snapshot, allOf type: StoredType) throws {
        try self.init(snapshot, type: type, unit: type.unit, where: SampleRow.isLive)
    }

    private init(
        _ snapshot: Snapshot, type: StoredType, unit: HealthUnit?, where condition: SQL
    ) throws {
        self.snapshot = snapshot
        self.type = type
        self.condition = condition
        seriesTable = try snapshot.lookups.series(of: type)
        maker = try ReadingMaker(snapshot.lookups, type: type, unit: unit)
    }

    func readings(touching span: ClosedRange<Double>) throws -> Readings {
        // Each column costs for every row, and only summaries need the last two.
        let columns: SQL =
            maker.hasSummaries
            ? "start, duration, value, series, created, detail"
            : "start, duration, value, series"
        let select = try snapshot.select(columns, of: type, near: span, where: condition)
        var readings = Readings()
        try snapshot.connection.forEach("\(select) ORDER BY start") { row in
            let seriesID = row.integer(3)
            let reading = maker.reading(
                start: row.real(0), duration: row.real(1), value: row.real(2), seriesID: seriesID)
            guard let reading else { return }
            if let conversion = maker.summaryConversion(ofSeries: seriesID) {
                var summary = try summary(
                    of: reading, creationDelay: row.optionalReal(4), detailID: row.integer(5),
                    conversion: conversion)
                summary.delivery = try seriesTable.withID(seriesID).series.delivery
                readings.summaries.append(summary)
            } else {
                readings.samples.append(reading)
            }
        }
        if type.hasDailyTallies {
            readings.demoteSummariesOfApps(areTotals: type.aggregation == .cumulative)
        }
        return readings
    }

    private func summary(
        of reading: Reading, creationDelay: Double?, detailID: Int, conversion: UnitConversion
    ) throws -> Summary {
        var summary = Summary(reading)
        if let creationDelay { summary.made = reading.end + creationDelay }
        if detailID != SampleRow.noID {
            let detail = SampleDetail(json: try snapshot.detailJSON(withID: detailID))
            summary.figures = detail.figures.mapValues { conversion($0) }
        }
        return summary
    }
}
