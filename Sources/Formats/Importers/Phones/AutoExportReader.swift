import Foundation
import HealthCore
import JSONText

/// Reads what Health Auto Export sends, in JSON versions 1 and 2.
///
/// It reads the payload twice. A metric's name may come after its data, and a point's length shows only in the spacing
/// of all points.
enum AutoExportReader {
    static let source = "Health Auto Export"

    private struct Metric {
        var name = ""
        var units = ""
        var data: JSONReader.Mark?
        var spacing = PointSpacing()
    }

    static func read(_ file: JSONFile, into entries: inout EntryWriter) throws {
        entries.findings.format = source
        var reader = file.reader()
        var metrics: [Metric] = []
        var midnights: [Day: Date] = [:]
        func section(_ reader: inout JSONReader, _ key: String) throws {
            let first = try reader.peek()
            if key == "data", first == UInt8(ascii: "{") {
                try reader.members(section)
            } else if key == "metrics", first == UInt8(ascii: "[") {
                try reader.elements { reader in
                    guard metrics.count < 10_000 else {
                        throw Damage("it has more than 10,000 metrics")
                    }
                    if try reader.peek() == UInt8(ascii: "{") {
                        metrics.append(try survey(&reader, midnights: &midnights))
                    } else {
                        try entries.each(of: &reader, key) { _, _ in
                            throw BadEntry("it is not an object")
                        }
                    }
                }
            } else if key == "workouts" {
                try entries.each(of: &reader, key) { try AutoExportWorkouts.add($1, to: &$0) }
            } else {
                try entries.pass(over: &reader, key)
            }
        }
        try reader.members(section)
        try reader.expectEnd()

        // Only totals and heart rate are dense enough for their spacing to be trusted.
        let telling = metrics.filter {
            $0.name == "heart_rate" || AutoExportNames.type(of: $0.name)?.aggregation == .cumulative
        }
        let grouping = try Grouping(
            header: entries.context.aggregation,
            spacings: (telling.isEmpty ? metrics : telling).map(\.spacing),
            file: entries.file)
        if entries.context.aggregation == nil, let most = telling.map(\.spacing.count).max(),
            (1...2).contains(most),
            grouping != .second
        {
            entries.sayOnce(
                "it has too few points to be sure of their period, so each was taken as the total for one \(grouping)"
            )
        }
        for metric in metrics {
            guard let data = metric.data else { continue }
            reader.rewind(to: data)
            try read(
                metric, from: &reader, grouping: grouping, midnights: midnights, into: &entries)
        }
    }

    private static func survey(_ reader: inout JSONReader, midnights: inout [Day: Date]) throws
        -> Metric
    {
        var metric = Metric()
        try reader.members { reader, key in
            switch key {
            case "name": metric.name = try reader.value().string ?? ""
            case "units": metric.units = try reader.value().string ?? ""
            case "data" where try reader.peek() == UInt8(ascii: "["):
                metric.data = reader.mark
                try reader.elements { reader in
                    guard let stamp = try reader.value()["date"].string.flatMap({ Timestamp($0) })
                    else { return }
                    metric.spacing.note(stamp)
                    if stamp.time ?? 0 == 0, let date = stamp.date { midnights[stamp.day] = date }
                }
            default: try reader.skipValue()
            }
        }
        return metric
    }

    private static func read(
        _ metric: Metric, from reader: inout JSONReader, grouping: Grouping, midnights: [Day: Date],
        into entries: inout EntryWriter
    ) throws {
        if metric.name == "sleep_analysis" {
            return try entries.each(of: &reader, metric.name) {
                try addSleep($1, units: metric.units, to: &$0)
            }
        }
        if metric.name == "blood_pressure" {
            return try entries.each(of: &reader, metric.name) { entries, point in
                try entries.addBloodPressure(
                    systolic: point["systolic"], diastolic: point["diastolic"],
                    at: entries.moment(point["date"], "date"), source: point.sourceName)
            }
        }
        let known = AutoExportNames.type(of: metric.name)
        let type =
            known
            ?? SampleType(
                identifier: "HealthAutoExport."
                    + (metric.name.isEmpty ? "unnamed" : metric.name.prefix(80)))
        let (unit, isCumulative) = (
            AutoExportNames.unit(metric.units, of: type), type.aggregation == .cumulative
        )
        let scale = unit.symbol == "%" ? 0.01 : 1
        let period = isCumulative ? grouping : min(grouping, metric.spacing.grouping)
        try entries.each(of: &reader, metric.name) { entries, point in
            let start = try entries.moment(point.any("date", "startDate", "start"), "date")
            let value = try point.any("qty", "Avg", "avg").requiredNumber("qty") * scale
            if known == nil {
                entries.sayOnce(
                    "the metric “\(metric.name.prefix(80))” is unknown, and was kept as \(type.identifier)"
                )
            }
            let statedEnd = point.any("endDate", "end")
            if !statedEnd.isNull || (period == .second && !isCumulative) {
                return try entries.add(
                    type, value, unit, from: start,
                    to: statedEnd.isNull ? start : entries.moment(statedEnd, "end"),
                    source: point.sourceName)
            }
            if period == .second {
                entries.sayOnce(
                    "its totals are by the second, or not summarized. Set the app to summarize by minutes or hours, or a later export may count them again"
                )
            }
            let end =
                period == .day
                ? endOfDay(
                    from: start, written: point["date"], midnights: midnights,
                    calendar: entries.context.calendar)
                : start + Double(period.rawValue)
            let extremes = ["min": point.any("Min", "min"), "max": point.any("Max", "max")]
                .compactMapValues {
                    $0.lenientNumber.map { $0 * scale }
                }
            try entries.add(
                type, value, unit, from: start, to: end, source: source, summary: extremes)
        }
    }

    /// A day may have 23 or 25 hours. The next day's point tells, or else the store's calendar where the phone shares it.
    private static func endOfDay(
        from start: Date, written: JSON, midnights: [Day: Date], calendar: HealthCalendar
    )
        -> Date
    {
        guard let day = written.string.flatMap({ Timestamp($0)?.day }) else { return start + 86400 }
        if let next = midnights[day + 1], abs(next.timeIntervalSince(start) - 86400) <= 7200 {
            return next
        }
        return calendar.start(of: day) == start ? calendar.start(of: day + 1) : start + 86400
    }

    private static func addSleep(_ point: JSON, units: String, to entries: inout EntryWriter) throws
    {
        if let name = point["value"].string {
            let stage = AutoExportNames.sleepStage(name)
            entries.warnIfUnknown(sleep: stage, named: name)
            let (start, end) = (
                try entries.moment(point.any("startDate", "start"), "startDate"),
                try entries.moment(point.any("endDate", "end"), "endDate")
            )
            return try entries.add(sleep: stage, from: start, to: end, source: point.sourceName)
        }
        let seconds = (try? HealthUnit(units).convert(1, to: "s")) ?? 3600
        func time(_ key: String) -> Double { ((point[key].lenientNumber ?? 0) * seconds).rounded() }
        let staged = time("core") + time("deep") + time("rem")
        let unstaged =
            point["totalSleep"].lenientNumber == nil
            ? time("asleep") : max(0, time("totalSleep") - staged)
        let isInBedOnly = staged + unstaged == 0
        let start = try entries.moment(
            isInBedOnly
                ? point.any("inBedStart", "sleepStart") : point.any("sleepStart", "inBedStart"),
            "sleepStart")
        let end = try entries.moment(
            isInBedOnly ? point.any("inBedEnd", "sleepEnd") : point.any("sleepEnd", "inBedEnd"),
            "sleepEnd")
        let summary: [Night.Stage: Double] = [
            .asleepCore: time("core"), .asleepDeep: time("deep"), .asleepREM: time("rem"),
            .asleepUnspecified: unstaged,
            .awake: time("awake"), .inBed: time("inBed"),
        ]
        try entries.add(
            sleep: SampleType.sleepAnalysis.categoryValue(isInBedOnly ? 0 : 1), from: start,
            to: end, source: source,
            summary: summary)
    }
}

extension JSON {
    /// The app joins the names of all sources that had a part with `|`.
    fileprivate var sourceName: String {
        self["source"].string?.split(separator: "|").first.map(String.init)
            ?? AutoExportReader.source
    }
}
