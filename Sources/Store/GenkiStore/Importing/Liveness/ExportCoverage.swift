import HealthCore
import ImportSupport

/// The times at which each export has samples of each source, for one type and stretch of time.
///
/// Rows that are no longer live count too: their export still had them.
struct ExportCoverage {
    private struct Key: Hashable {
        let source: String
        let exportDate: Double
    }

    private let seriesTable: SeriesTable
    private let aliases: SourceAliases
    private var times: [Key: Coverage] = [:]

    init(
        _ snapshot: Snapshot, type: StoredType, touching span: ClosedRange<Double>,
        exportedAfter earliest: Double, aliases: SourceAliases
    ) throws {
        self.aliases = aliases
        seriesTable = try snapshot.lookups.series(of: type)
        let provenance = try ImportProvenance(
            snapshot.connection, type: type, starting: -.infinity...span.upperBound)
        let select = try snapshot.select(SampleRow.columns, of: type, near: span, where: .always)
        try snapshot.connection.forEach("\(select) ORDER BY start, tag") { statement in
            let row = SampleRow(statement)
            let exportDate = try provenance.of(row).lastWholeExportDate
            guard exportDate > earliest else { return }
            let key = Key(source: try source(of: row), exportDate: exportDate)
            let end = max(row.end, row.start + Seconds.perMillisecond)
            times[key, default: Coverage()].append(row.start..<end)
        }
    }

    /// Whether an export made after a date has samples of a row's source in a stretch of time.
    func hasSamples(fromSourceOf row: SampleRow, in time: Range<Double>, exportedAfter date: Double)
        throws -> Bool
    {
        let source = try source(of: row)
        return times.contains { key, coverage in
            key.exportDate > date && key.source == source
                && coverage.length(from: time.lowerBound, to: time.upperBound) > 0
        }
    }

    private func source(of row: SampleRow) throws -> String {
        aliases.commonName(of: try seriesTable.withID(row.seriesID).series.source.name)
    }
}
