import HealthCore

/// Readings from the table `sample`.
struct StoredReadings: ReadingSource {
    private static var detailText: SQL {
        """
        CASE WHEN detail != \(SampleRow.noID)
            THEN (SELECT json FROM detail AS own WHERE own.id = detail) END
        """
    }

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
            ? "start, duration, value, series, created, \(Self.detailText)"
            : "start, duration, value, series"
        let select = try snapshot.select(columns, of: type, near: span, where: condition)
        var readings = Readings()
        var summaries = SummaryMaker(of: seriesTable)
        try snapshot.connection.forEach("\(select) ORDER BY start") { row in
            let seriesID = row.integer(3)
            let reading = maker.reading(
                start: row.real(0), duration: row.real(1), value: row.real(2), seriesID: seriesID)
            guard let reading else { return }
            if let conversion = maker.summaryConversion(ofSeries: seriesID) {
                let summary = try summaries.summary(
                    of: reading, seriesID: seriesID, creationDelay: row.optionalReal(4),
                    detail: row.optionalText(5), conversion: conversion)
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
}
