import Foundation
import HealthCore
import JSONText
import Wording

/// Reads a table with a period in each row and a metric in each column, as Health Auto Export and
/// QS Access write it. Its figures are the phone's own, and so are summaries.
struct MetricTableImporter: TableImporter {
    private typealias Row = Table<MetricColumns>.Row

    func read(_ table: Table<MetricColumns>) throws {
        let entries = table.entries
        let times = try times(ofRowsIn: table)
        var previousStart = Date.distantPast
        try table.forEachEntry { row in
            let stamp = try table.stamp(in: row[row.columns.startColumn], named: "date")
            let start = stamp.date(in: entries.calendar, after: previousStart)
            previousStart = start
            let end: Date
            if let endColumn = row.columns.endColumn {
                let endStamp = try table.stamp(in: row[endColumn], named: "end")
                end = endStamp.date(in: entries.calendar, after: start)
            } else {
                let period = times.period(on: stamp.day, usually: times.spacing.grouping)
                end = period.end(
                    from: start, on: stamp.day, nextMidnight: nil, in: entries.calendar)
            }
            guard start <= end else { throw SampleFault.endsBeforeStart }
            for metric in row.columns.metrics {
                try entries.attempt("the column \(metric.name.excerpt)", line: row.line) {
                    try add(metric, of: row, over: start...end, on: stamp.day, in: table)
                }
            }
        }
    }

    /// Rows with no end last until the next would begin.
    private func times(ofRowsIn table: Table<MetricColumns>) throws -> PointTimes {
        var times = PointTimes()
        var days = PointTimes.dayAllowance
        var hasTotals = false
        try table.forEachRow { row in
            guard row.columns.endColumn == nil else { return }
            hasTotals = hasTotals || row.columns.hasTotals
            do {
                let stamp = try table.stamp(in: row[row.columns.startColumn], named: "date")
                try times.note(stamp, within: &days)
            } catch is BadEntry {
                // The row is reported when it is read.
            }
        }
        // A weight once a week is a reading of that day.
        guard hasTotals else { return times }
        let spacing = times.spacing
        _ = try Grouping(header: nil, spacings: [spacing], file: table.entries.file.name)
        if spacing.count > 0, !spacing.isTelling, !spacing.isOfSeveralDays {
            table.entries.warnOnce(spacing.grouping.remarkOnGuess)
        }
        return times
    }

    private func add(
        _ metric: MetricColumns.Metric, of row: Row, over period: ClosedRange<Date>, on day: Day,
        in table: Table<MetricColumns>
    ) throws {
        let entries = table.entries
        let source = Table<Columns>.source
        guard let type = metric.type else {
            let cells = metric.places.values.map { row[$0] }
            if cells.contains(where: { !$0.isEmpty && Double($0) != 0 }) {
                entries.passOver(metric.name)
            }
            return
        }
        let point = try point(of: metric, in: row, numbers: table.numbers)
        guard !point.members.isEmpty else { return }
        if type == .sleepAnalysis {
            try AutoExportSleep.addNight(
                point, units: metric.unit, endingOn: day, source: source, to: entries)
            return
        }
        let writer = MetricWriter(type, units: metric.unit, source: source, entries: entries)
        let isInstant = period.upperBound <= period.lowerBound + 1
        if isInstant, !writer.isTotal {
            try writer.add(point, .sample(from: period.lowerBound, to: period.lowerBound))
        } else {
            try writer.add(
                point, .summary(from: period.lowerBound, to: period.upperBound, mayBeCut: false))
        }
    }

    /// The metric's cells, as Health Auto Export's JSON would have them.
    private func point(of metric: MetricColumns.Metric, in row: Row, numbers: TableNumbers) throws
        -> JSON
    {
        let isFromQSAccess = row.columns.endColumn != nil
        var point: JSON = [:]
        for (key, place) in metric.places {
            guard var number = try numbers.number(in: row[place], named: "value") else { continue }
            if isFromQSAccess {
                // It writes zero where there is no data, and may write a percentage as a fraction.
                guard number != 0 else { continue }
                if metric.unit == "%", number <= 1 { number *= HealthUnit("%").displayScale }
            }
            point[key] = .number(number)
        }
        return point
    }
}

extension Timestamp {
    /// When clocks go back, an hour comes twice. This is the second, where the first is over.
    fileprivate func date(in calendar: HealthCalendar, after earlier: Date) -> Date {
        let first = date(in: calendar)
        let second = first + Seconds.perHour
        let comesTwice = offset == nil && calendar.wallClock(at: second).seconds == time
        return comesTwice && first <= earlier ? second : first
    }
}
