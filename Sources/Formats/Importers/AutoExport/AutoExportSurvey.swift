import Foundation
import HealthCore
import JSONText

/// What a first pass over a payload's metrics finds.
struct AutoExportSurvey {
    struct Metric {
        var name = ""
        var units = ""
        var dataStart: JSONReader.Mark?
        var spacing = PointSpacing()

        /// Only totals and heart rate have points enough for their spacing to be trusted.
        var isDense: Bool {
            name == "heart_rate" || AutoExportNames.type(ofMetric: name)?.aggregation == .cumulative
        }
    }

    private static let metricLimit = 10_000

    private(set) var metrics: [Metric] = []
    /// When each day began for the phone, where a point shows it.
    private(set) var midnights: [Day: Date] = [:]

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
                try reader.elements { note(point: try $0.value(), in: &metric.spacing) }
            default:
                try reader.skipValue()
            }
        }
        metrics.append(metric)
    }

    private mutating func note(point: JSON, in spacing: inout PointSpacing) {
        guard let stamp = point["date"].timestamp else { return }
        spacing.note(stamp)
        let isMidnight = stamp.time == nil || stamp.time == 0
        if isMidnight, let date = stamp.date {
            midnights[stamp.day] = date
        }
    }
}
