import Foundation
import HealthCore
import JSONText

/// What a first pass over a payload's metrics finds.
struct AutoExportSurvey {
    struct Metric {
        var name = ""
        var units = ""
        var dataStart: JSONReader.Mark?
        var times = PointTimes()
        fileprivate(set) var type = SampleType(identifier: "")
        fileprivate(set) var isTotal = false

        /// Only totals and heart rate have points enough for their spacing to be trusted.
        var isDense: Bool { type == .heartRate || type.aggregation == .cumulative }

        /// A name may come after the data, so this is for when the whole metric has been read.
        fileprivate mutating func findType() {
            if let known = SampleType(otherAppsName: name), MetricWriter.canWrite(known) {
                type = known
            } else {
                let ownName = name.isEmpty ? "unnamed" : name.cutToNameLength
                type = SampleType(identifier: SampleType.autoExportPrefix + ownName)
            }
            isTotal = (type.typeOfEventTotals ?? type).aggregation == .cumulative
        }
    }

    private static let metricLimit = 10_000

    private(set) var metrics: [Metric] = []
    /// When each day began for the phone, where a point shows it.
    private(set) var midnights: [Day: Date] = [:]
    /// When the payload's latest point starts.
    private(set) var lastStart = Date.distantPast
    private let dates = PointDates()
    private var days = PointTimes.dayAllowance
    private var names = Allowance(megabytes: 1, of: "metrics' names and units")

    var trustedSpacings: [PointSpacing] {
        let dense = metrics.filter(\.isDense)
        return (dense.isEmpty ? metrics : dense).map(\.times.spacing)
    }

    var hasTellingTotals: Bool { metrics.contains { $0.isDense && $0.times.spacing.isTelling } }

    /// The shortest period of the metrics that are summarized totals, if there are any. Raw
    /// samples of one metric say nothing about another's.
    var periodOfTotals: Grouping? {
        let spacings = metrics.filter(\.isTotal).map(\.times.spacing).filter { $0.count > 0 }
        return spacings.map(\.grouping).filter { $0 > .second }.min()
    }

    var shortestPeriod: Grouping? {
        trustedSpacings.filter { $0.count > 0 }.map(\.grouping).min()
    }

    mutating func addMetric(at reader: inout JSONReader, reportingTo entries: EntryWriter) throws {
        guard metrics.count < Self.metricLimit else {
            throw Damage("it has more than \(Self.metricLimit) metrics")
        }
        guard try reader.isAtObject() else {
            try entries.readEntries(at: &reader, of: "metrics") { _ in
                throw BadEntry("it is not an object")
            }
            return
        }
        var metric = Metric()
        try reader.members { reader, key in
            switch key {
            case "name":
                metric.name = try reader.value().string ?? ""
            case "units":
                metric.units = try reader.value().string ?? ""
            case "data" where try reader.isAtArray():
                metric.dataStart = reader.mark
                try reader.elements { [calendar = entries.calendar] point in
                    guard let stamp = try date(ofPointAt: &point) else { return }
                    try note(stamp, in: &metric.times, calendar: calendar)
                }
            default:
                try reader.skipValue()
            }
        }
        try names.spend(metric.name.utf8.count + metric.units.utf8.count)
        metric.findType()
        metrics.append(metric)
    }

    private func date(ofPointAt reader: inout JSONReader) throws -> Timestamp? {
        var stamp: Timestamp?
        _ = reader.takePlainPoint { point in
            stamp = dates.stamp(of: point)
            return stamp != nil
        }
        return try stamp ?? reader.value(under: "date").timestamp
    }

    private mutating func note(
        _ stamp: Timestamp, in times: inout PointTimes, calendar: HealthCalendar
    ) throws {
        try times.note(stamp, within: &days)
        lastStart = max(lastStart, stamp.date(in: calendar))
        let isMidnight = stamp.time == nil || stamp.time == 0
        if isMidnight, let date = stamp.date {
            midnights[stamp.day] = date
        }
    }
}
