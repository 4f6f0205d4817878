import Foundation
import HealthCore
import ImportSupport
import JSONText

/// Reads Health Auto Export's symptoms, cycle records and heart notifications.
enum AutoExportEvents {
    /// A Watch tells of rates above 100 to 150, and below 40 to 50.
    private static let lowestHighThreshold = 80.0

    /// A symptom or a cycle record, which has its type's name as the Health app shows it.
    static func add(named entry: JSON, to entries: EntryWriter) throws {
        guard let name = entry["name"].string else { throw BadEntry("its name is missing") }
        guard let type = SampleType(otherAppsName: name), type.kind == .category else {
            entries.passOver(name)
            return
        }
        var word = entry[firstOf: "severity", "value"].string ?? ""
        if type.categoryValues.count == 1 {
            word = ""
        } else if word.isEmpty {
            word = "unspecified"
        }
        var metadata = Metadata()
        if entry["userEntered"].bool == true { metadata[MetadataKey.wasUserEntered] = true }
        if type == .menstrualFlow, let isStart = entry["isCycleStart"].bool {
            metadata[HealthKitKey.menstrualCycleStart] = .number(isStart ? 1 : 0)
        }
        try add(entry, as: type, entries.value(of: type, named: word), metadata, to: entries)
    }

    static func add(heartNotification entry: JSON, to entries: EntryWriter) throws {
        let threshold = entry[firstOf: "threshold", "threshhold"].lenientNumber
        var metadata = Metadata()
        let type: SampleType
        if let name = entry["heartNotification"].string,
            let named = SampleType(otherAppsName: name), named.kind == .category
        {
            type = named
        } else if let threshold, threshold > 0 {
            type = threshold >= lowestHighThreshold ? .highHeartRateEvent : .lowHeartRateEvent
        } else {
            type = .irregularHeartRhythmEvent
            entries.warnOnce(
                "heart notifications with no threshold were taken for irregular rhythm")
        }
        if let threshold, threshold > 0 {
            metadata[HealthKitKey.heartRateThreshold] = .quantity(Quantity(threshold, "count/min"))
        }
        try add(entry, as: type, type.categoryValue(0), metadata, to: entries)
    }

    private static func add(
        _ entry: JSON, as type: SampleType, _ value: CategoryValue, _ metadata: Metadata,
        to entries: EntryWriter
    ) throws {
        let start = try entries.moment(entry[firstOf: "start", "date"], "start")
        let end = entry["end"].isNull ? start : try entries.moment(entry["end"], "end")
        let sample = Sample(
            type: type, content: .category(value), start: start, end: end,
            source: Source(entry.autoExportSource ?? AutoExportImporter.source), metadata: metadata)
        try entries.add(sample, origin: .phone)
    }
}
