import Foundation
import HealthCore
import JSONText

/// Works out when each point of a payload's metrics is, since a point has a start and no end.
struct AutoExportPoints {
    /// What a metric's points of one day share.
    private struct MetricDay {
        let day: Day
        let period: Grouping
        let nextMidnight: Date?
    }

    private static let adviceOnCutPeriod = """
        In Health Auto Export, set the Date Range to Default or Previous 7 Days in place of Since \
        Last Sync
        """

    private let survey: AutoExportSurvey
    private let entries: EntryWriter
    private let dates = PointDates()
    /// What the payload's header names.
    private let namedPeriod: Grouping?
    private let isSinceLastSync: Bool

    init(_ survey: AutoExportSurvey, entries: EntryWriter) throws {
        self.survey = survey
        self.entries = entries
        let options = entries.job.options
        namedPeriod = try Grouping(
            header: options.aggregation, spacings: survey.trustedSpacings, file: entries.file.name)
        isSinceLastSync = options.period?.folded == "sincelastsync"
    }

    func read(_ metric: AutoExportSurvey.Metric, at reader: inout JSONReader) throws {
        if metric.type == .sleepAnalysis {
            try entries.readEntries(at: &reader, of: metric.name) { point in
                try AutoExportSleep.add(point, units: metric.units, to: entries)
            }
            return
        }
        let writer = MetricWriter(
            metric.type, units: metric.units, source: AutoExportImporter.source, entries: entries)
        var remark = metric.type.isKnown ? nil : remark(onUnknown: metric)
        let period = period(of: metric)
        var doubt = doubt(about: metric, period: period)
        let metricDay = days(of: metric, usually: period)

        func addIfPlain(at reader: inout JSONReader) throws -> Bool {
            guard remark == nil, doubt == nil else { return false }
            return try reader.takePlainPoint {
                try add($0, of: metric, metricDay: metricDay, to: writer)
            }
        }
        try entries.readEntries(at: &reader, of: metric.name, shortcut: addIfPlain) { point in
            let isCutFirst = isCutFirst(point["date"].timestamp, of: metric)
            let timing = try timing(
                of: point, in: metric, isCutFirst: isCutFirst, metricDay: metricDay)
            try writer.add(point, timing)
            if let remark = remark.take() { entries.warnOnce(remark) }
            if case .summary = timing, let doubt = doubt.take() { entries.warnOnce(doubt) }
            if case .summary(let start, _, mayBeCut: true) = timing, isCutFirst {
                entries.noteCutTotal(
                    try writer.quantity(of: point), of: writer.quantityType, at: start,
                    advice: Self.adviceOnCutPeriod)
            }
        }
    }

    /// False where there is something to say of the point, so that it must be read in full.
    private func add(
        _ point: PlainPoint, of metric: AutoExportSurvey.Metric, metricDay: (Day) -> MetricDay,
        to writer: MetricWriter
    ) throws -> Bool {
        guard let stamp = dates.stamp(of: point), !isCutFirst(stamp, of: metric) else {
            return false
        }
        let timing = timing(
            from: entries.moment(byPhonesClock: stamp), on: metricDay(stamp.day), in: metric,
            isCutFirst: false)
        do {
            return try writer.add(point, timing)
        } catch is any EntryFault {
            return false
        }
    }

    /// A metric with too few points to tell takes the period of the payload's totals.
    private func period(of metric: AutoExportSurvey.Metric) -> Grouping {
        let spacing = metric.times.spacing
        if let namedPeriod {
            let fits = metric.isTotal && spacing.keepsStep(of: namedPeriod)
            return fits ? namedPeriod : min(namedPeriod, spacing.grouping)
        }
        if spacing.isTelling || (metric.isTotal && spacing.isOfSeveralDays) {
            return spacing.grouping
        }
        let ofOthers = survey.periodOfTotals ?? (metric.isTotal ? nil : survey.shortestPeriod)
        return min(spacing.grouping, ofOthers ?? .day)
    }

    /// Points mostly come in order, so the function keeps its latest answer.
    private func days(of metric: AutoExportSurvey.Metric, usually usual: Grouping)
        -> (Day) -> MetricDay
    {
        let mayBeMixed = namedPeriod == nil && metric.isDense
        var latest: MetricDay?
        return { day in
            if let latest, latest.day == day { return latest }
            let period = mayBeMixed ? metric.times.period(on: day, usually: usual) : usual
            let found = MetricDay(day: day, period: period, nextMidnight: survey.midnights[day + 1])
            latest = found
            return found
        }
    }

    private func timing(
        of point: JSON, in metric: AutoExportSurvey.Metric, isCutFirst: Bool,
        metricDay: (Day) -> MetricDay
    ) throws -> MetricWriter.Timing {
        let (start, day) = try entries.momentAndDay(
            point[firstOf: "date", "startDate", "start"], "date")
        let statedEnd = point[firstOf: "endDate", "end"]
        if !statedEnd.isNull {
            return .sample(from: start, to: try entries.moment(statedEnd, "end"))
        }
        return timing(from: start, on: metricDay(day), in: metric, isCutFirst: isCutFirst)
    }

    private func timing(
        from start: Date, on shared: MetricDay, in metric: AutoExportSurvey.Metric, isCutFirst: Bool
    ) -> MetricWriter.Timing {
        if shared.period == .second, !metric.isTotal { return .sample(from: start, to: start) }

        let end = shared.period.end(
            from: start, on: shared.day, nextMidnight: shared.nextMidnight, in: entries.calendar)
        // The last period may not be over. That matters only where arrival decides between totals.
        let isLast = end > survey.lastStart && entries.job.options.sender != nil
        return .summary(from: start, to: end, mayBeCut: metric.isTotal && (isLast || isCutFirst))
    }

    private func isCutFirst(
        _ stamp: @autoclosure () -> Timestamp?, of metric: AutoExportSurvey.Metric
    ) -> Bool {
        isSinceLastSync && stamp() == metric.times.first
    }

    private func remark(onUnknown metric: AutoExportSurvey.Metric) -> String {
        """
        the metric “\(metric.name.cutToNameLength)” is unknown, and was kept as \
        \(metric.type.identifier)
        """
    }

    private func doubt(about metric: AutoExportSurvey.Metric, period: Grouping) -> String? {
        guard metric.type.aggregation == .cumulative else { return nil }
        if period == .second {
            return """
                its totals are by the second, or not summarized. Set the app to summarize by \
                minutes or hours, or a later export may count them again
                """
        }
        return namedPeriod == nil && !survey.hasTellingTotals ? period.remarkOnGuess : nil
    }
}
