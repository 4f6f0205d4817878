import HealthCore

/// Readings from the table `sample`.
final class StoredReadings: ReadingSource {
    /// Null for a shared detail, which is read only once.
    private static var ownDetailText: SQL {
        """
        CASE WHEN detail > \(SampleRow.noID)
            THEN (SELECT json FROM detail AS own WHERE own.id = detail) END
        """
    }

    private let snapshot: Snapshot
    private let type: StoredType
    private let condition: SQL
    private let maker: ReadingMaker
    private var summaries: SummaryMaker
    /// Of the latest stretch. Summaries are large, so growing their list is slow.
    private var summaryCount = 0

    /// The samples that match a filter and that the reader may see.
    convenience init(
        _ snapshot: Snapshot, type: StoredType, unit: HealthUnit?,
        visibleAndMatching filter: SampleFilter
    ) throws {
        let matches = try snapshot.condition(for: filter, on: type)
        try self.init(snapshot, type: type, unit: unit, where: "\(SampleRow.isLive) AND \(matches)")
    }

    /// Every live sample, whoever the reader is, in the unit of the daily tallies.
    convenience init(_ snapshot: Snapshot, allOf type: StoredType) throws {
        try self.init(snapshot, type: type, unit: type.unit, where: SampleRow.isLive)
    }

    private init(
        _ snapshot: Snapshot, type: StoredType, unit: HealthUnit?, where condition: SQL
    ) throws {
        self.snapshot = snapshot
        self.type = type
        self.condition = condition
        summaries = try SummaryMaker(snapshot, type: type)
        maker = try ReadingMaker(snapshot.lookups, type: type, unit: unit)
    }

    func readings(touching span: ClosedRange<Double>) throws -> Readings {
        // Each column costs for every row, and only summaries need the last three.
        let columns: SQL =
            maker.hasSummaries
            ? "start, duration, value, series, created, detail, \(Self.ownDetailText)"
            : "start, duration, value, series"
        let select = try snapshot.select(columns, of: type, near: span, where: condition)
        var readings = Readings()
        readings.summaries.reserveCapacity(summaryCount)
        try snapshot.connection.forEach("\(select) ORDER BY start") { row in
            let seriesID = row.integer(3)
            let reading = maker.reading(
                start: row.real(0), duration: row.real(1), value: row.real(2), seriesID: seriesID)
            guard let reading else { return }
            if let conversion = maker.summaryConversion(ofSeries: seriesID) {
                let summary = try summaries.summary(
                    of: reading, seriesID: seriesID, creationDelay: row.optionalReal(4),
                    detailID: row.integer(5), ownDetail: row.optionalText(6),
                    conversion: conversion)
                readings.summaries.append(summary)
            } else {
                readings.samples.append(reading)
            }
        }
        summaryCount = readings.summaries.count
        if type.hasDailyTallies {
            readings.demoteSummariesOfApps(areTotals: type.aggregation == .cumulative)
        }
        return readings
    }
}
