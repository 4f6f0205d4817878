import Foundation
import HealthCore
import JSONText

/// Makes samples of the points of a payload's metrics.
struct AutoExportPoints {
    /// What all points of one metric of quantities share.
    private struct QuantityMetric {
        let name: String
        let type: SampleType
        let isKnown: Bool
        let unit: HealthUnit
        let period: Grouping
    }

    /// A change of the clocks moves midnight by no more than this.
    private static let largestClockChange = 2 * Seconds.perHour

    let entries: EntryWriter
    /// The period of the payload's totals.
    let grouping: Grouping
    let midnights: [Day: Date]

    func read(_ metric: AutoExportSurvey.Metric, at reader: inout JSONReader) throws {
        switch metric.name {
        case "sleep_analysis":
            try entries.readEntries(at: &reader, of: metric.name) { point in
                try AutoExportSleep.add(point, units: metric.units, to: entries)
            }
        case "blood_pressure":
            try entries.readEntries(at: &reader, of: metric.name) { point in
                try entries.addBloodPressure(
                    systolic: point["systolic"], diastolic: point["diastolic"],
                    at: entries.moment(point["date"], "date"), source: point.autoExportSource)
            }
        default:
            let quantities = quantityMetric(metric)
            try entries.readEntries(at: &reader, of: metric.name) { try add($0, of: quantities) }
        }
    }

    private func quantityMetric(_ metric: AutoExportSurvey.Metric) -> QuantityMetric {
        let name = metric.name.cutToNameLength
        let knownType = AutoExportNames.type(ofMetric: metric.name)
        let ownIdentifier = "HealthAutoExport." + (name.isEmpty ? "unnamed" : name)
        let type = knownType ?? SampleType(identifier: ownIdentifier)
        // Readings may come one by one in a payload whose totals are grouped.
        let isTotal = type.aggregation == .cumulative
        return QuantityMetric(
            name: name, type: type, isKnown: knownType != nil,
            unit: HealthUnit(everyday: metric.units, of: type),
            period: isTotal ? grouping : min(grouping, metric.spacing.grouping))
    }

    private func add(_ point: JSON, of metric: QuantityMetric) throws {
        let start = try entries.moment(point[firstOf: "date", "startDate", "start"], "date")
        let number = try point[firstOf: "qty", "Avg", "avg"].requiredNumber("qty")
        let value = number * metric.unit.everydayScale
        if !metric.isKnown {
            entries.warnOnce(
                "the metric “\(metric.name)” is unknown, and was kept as \(metric.type.identifier)")
        }
        if let end = try endOfRawSample(point, of: metric, startingAt: start) {
            try entries.add(
                metric.type, value, metric.unit, from: start, to: end,
                source: point.autoExportSource)
            return
        }
        if metric.period == .second {
            entries.warnOnce(
                """
                its totals are by the second, or not summarized. Set the app to summarize by \
                minutes or hours, or a later export may count them again
                """)
        }
        try entries.add(
            metric.type, value, metric.unit, from: start,
            to: end(of: metric.period, of: point, startingAt: start),
            source: AutoExportImporter.source, summary: summary(of: point, in: metric.unit))
    }

    /// Nil where the point is no sample, but a summary of a period.
    private func endOfRawSample(_ point: JSON, of metric: QuantityMetric, startingAt start: Date)
        throws -> Date?
    {
        let statedEnd = point[firstOf: "endDate", "end"]
        if !statedEnd.isNull {
            return try entries.moment(statedEnd, "end")
        }
        let isReading = metric.period == .second && metric.type.aggregation != .cumulative
        return isReading ? start : nil
    }

    private func summary(of point: JSON, in unit: HealthUnit) -> EntryWriter.Summary {
        var summary = EntryWriter.Summary()
        if let minimum = point[firstOf: "Min", "min"].lenientNumber {
            summary.figures["min"] = minimum * unit.everydayScale
        }
        if let maximum = point[firstOf: "Max", "max"].lenientNumber {
            summary.figures["max"] = maximum * unit.everydayScale
        }
        return summary
    }

    /// A day may have 23 or 25 hours. The next day's point tells, or else the store's calendar
    /// where the phone shares it.
    private func end(of period: Grouping, of point: JSON, startingAt start: Date) -> Date {
        let usualEnd = start + Double(period.seconds)
        guard period == .day, let day = point["date"].timestamp?.day else { return usualEnd }
        if let midnight = midnights[day + 1],
            abs(midnight.timeIntervalSince(usualEnd)) <= Self.largestClockChange
        {
            return midnight
        }
        let sharesCalendar = entries.calendar.start(of: day) == start
        return sharesCalendar ? entries.calendar.start(of: day + 1) : usualEnd
    }
}

extension JSON {
    /// The source of a point. The app joins the names of all sources that had a part with `|`.
    var autoExportSource: String {
        guard let first = self["source"].string?.split(separator: "|").first else {
            return AutoExportImporter.source
        }
        return String(first)
    }
}
