import Foundation
import HealthCore

extension Snapshot {
    /// The time that a type's live samples reach over.
    package struct Extent: Sendable {
        package let firstStart: Date
        package let lastStart: Date
        package let lastEnd: Date

        package var hasFarOffDates: Bool {
            ![firstStart, lastEnd].allSatisfy(Date.plausibleRange.contains)
        }
    }

    /// Nil where the reader may see no sample of the type.
    package func extent(of type: SampleType) throws -> Extent? {
        // The counts spare a scan through rows of which none is live and visible.
        guard let type = try storedType(type), try !seriesCounts(of: type).isEmpty else {
            return nil
        }
        return try extent(of: type, where: visibility(of: type))
    }

    /// The same without samples whose dates are centuries off, unless there are no others.
    package func plausibleExtent(of type: SampleType) throws -> Extent? {
        guard let whole = try extent(of: type), let stored = try storedType(type) else {
            return nil
        }
        guard whole.hasFarOffDates else { return whole }
        let years = Date.plausibleRange
        let isPlausible: SQL = """
            start >= \(years.lowerBound.seconds) AND start + duration < \(years.upperBound.seconds)
            """
        return try extent(of: stored, where: "\(visibility(of: stored)) AND \(isPlausible)")
            ?? whole
    }

    func extent(of type: StoredType, where condition: SQL) throws -> Extent? {
        try flushPendingRows()
        let isWanted: SQL = "\(SampleRow.isLive) AND \(condition)"
        func outermostStart(_ direction: SQL) throws -> Double? {
            let select: SQL = """
                SELECT start FROM sample WHERE type = \(type.id) AND \(isWanted)
                ORDER BY start \(direction) LIMIT 1
                """
            return try connection.first(select) { $0.real(0) }
        }
        guard let firstStart = try outermostStart("ASC"), let lastStart = try outermostStart("DESC")
        else { return nil }

        // An earlier sample may end after the last one does.
        let ends = try select(
            "start + duration AS finish", of: type, near: lastStart...lastStart, where: isWanted)
        let lastEnd = try connection.first("SELECT max(finish) FROM (\(ends))") { $0.real(0) }
        return Extent(
            firstStart: Date(seconds: firstStart),
            lastStart: Date(seconds: lastStart),
            lastEnd: Date(seconds: max(lastEnd ?? lastStart, lastStart)))
    }
}
