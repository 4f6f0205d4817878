import Foundation
import HealthCore
import JSONText

/// Works out when each point of a payload's metrics is, since a point has a start and no end.
struct AutoExportPoints {
    private static let adviceOnCutPeriod = """
        In Health Auto Export, set the Date Range to Default or Previous 7 Days in place of Since \
        Last Sync
        """

    private let survey: AutoExportSurvey
    private let entries: EntryWriter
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
        let usualPeriod = period(of: metric)
        let doubt = doubt(about: metric, period: usualPeriod)
        try entries.readEntries(at: &reader, of: metric.name) { point in
            let timing = try timing(of: point, in: metric, usualPeriod: usualPeriod)
            try writer.add(point, timing)
            if !metric.type.isKnown {
                entries.warnOnce(
                    """
                    the metric “\(metric.name.cutToNameLength)” is unknown, and was kept as \
                    \(metric.type.identifier)
                    """)
            }
            if case .summary = timing, let doubt { entries.warnOnce(doubt) }
            if case .summary(let start, _, mayBeCut: true) = timing, isCutFirst(point, of: metric) {
                entries.noteCutTotal(
                    try writer.quantity(of: point), of: writer.quantityType, at: start,
                    advice: Self.adviceOnCutPeriod)
            }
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

    private func timing(of point: JSON, in metric: AutoExportSurvey.Metric, usualPeriod: Grouping)
        throws -> MetricWriter.Timing
    {
        let date = point[firstOf: "date", "startDate", "start"]
        let start = try entries.moment(date, "date")
        let statedEnd = point[firstOf: "endDate", "end"]
        if !statedEnd.isNull {
            return .sample(from: start, to: try entries.moment(statedEnd, "end"))
        }
        let day = date.timestamp?.day ?? entries.calendar.day(of: start)
        let mayBeMixed = namedPeriod == nil && metric.isDense
        let period = mayBeMixed ? metric.times.period(on: day, usually: usualPeriod) : usualPeriod
        if period == .second, !metric.isTotal { return .sample(from: start, to: start) }

        let end = period.end(
            from: start, on: day, nextMidnight: survey.midnights[day + 1], in: entries.calendar)
        // The last period may not be over. That matters only where arrival decides between totals.
        let isLast = end > survey.lastStart && entries.job.options.sender != nil
        return .summary(
            from: start, to: end,
            mayBeCut: metric.isTotal && (isLast || isCutFirst(point, of: metric)))
    }

    private func isCutFirst(_ point: JSON, of metric: AutoExportSurvey.Metric) -> Bool {
        isSinceLastSync && point["date"].timestamp == metric.times.first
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
