import Foundation
import HealthCore
import ImportSupport
import JSONText

/// Reads Health Auto Export's ECGs, states of mind and medication doses.
enum AutoExportRecords {
    private static let mostWords = 100
    private static let doseStatuses: [String: MedicationDose.Status] = [
        "taken": .taken, "skipped": .skipped, "snoozed": .snoozed, "notinteracted": .notLogged,
        "notificationnotsent": .notLogged, "notlogged": .notLogged, "unspecified": .notLogged,
    ]

    static func add(electrocardiogram entry: JSON, to entries: EntryWriter) throws {
        var recording = Electrocardiogram(
            classification: entry["classification"].shortText,
            sampleRate: try entry["samplingFrequency"].requiredNumber("samplingFrequency"))
        recording.averageHeartRate = entry["averageHeartRate"].lenientNumber
        var voltages = Voltages()
        for point in entry["voltageMeasurements"].elements {
            try voltages.append(microvolts: microvolts(of: point))
        }
        let start = try entries.moment(entry["start"], "start")
        let sample = Sample(recording, voltages: voltages, at: start, source: source(of: entry))
        try entries.add(sample, origin: .phone)
    }

    static func add(stateOfMind entry: JSON, to entries: EntryWriter) throws {
        let kinds: [StateOfMind.Kind] = [.momentaryEmotion, .dailyMood]
        guard let kind = kinds.first(where: { $0.rawValue.folded == entry["kind"].string?.folded })
        else {
            throw BadEntry(entry["kind"], named: "kind", isNot: "momentary_emotion or daily_mood")
        }
        let state = StateOfMind(
            kind: kind, valence: try entry["valence"].requiredNumber("valence"),
            labels: words(in: entry["labels"]), associations: words(in: entry["associations"]))
        let start = try entries.moment(entry["start"], "start").wholeSecond
        let sample = Sample(.stateOfMind(state), from: start, to: start, source: source(of: entry))
        try entries.add(sample, origin: .phone)
    }

    static func add(dose entry: JSON, to entries: EntryWriter) throws {
        guard let name = entry["displayText"].shortText ?? entry["nickname"].shortText else {
            throw BadEntry("its name is missing")
        }
        guard let status = doseStatuses[entry["status"].string?.folded ?? "unspecified"] else {
            throw BadEntry(entry["status"], named: "status", isNot: "Taken, Skipped or the like")
        }
        var dose = MedicationDose(name: name, status: status)
        dose.nickname = entry["nickname"].shortText
        dose.amount = entry["dosage"].lenientNumber
        dose.unit = entry[firstOf: "units", "unit", "form"].shortText
        if entry["scheduledDate"].shortText != nil {
            dose.scheduled = try entries.moment(entry["scheduledDate"], "scheduledDate").wholeSecond
        }
        let start = try entries.moment(entry[firstOf: "start", "date", "scheduledDate"], "start")
        let sample = Sample(
            .dose(dose), from: start.wholeSecond, to: start.wholeSecond, source: source(of: entry),
            created: entries.job.options.now)
        try entries.add(sample, origin: .phone)
    }

    private static func source(of entry: JSON) -> Source {
        Source(entry.autoExportSource ?? AutoExportImporter.source)
    }

    private static func microvolts(of point: JSON) throws -> Double {
        let microvoltsPerVolt = 1e6
        let unit = point["units"].shortText ?? ""
        guard let scale = unit == "V" ? microvoltsPerVolt : Voltages.microvolts(perUnit: unit)
        else { throw BadEntry(point["units"], named: "units", isNot: "a unit of voltage") }
        return try point["voltage"].requiredNumber("voltage") * scale
    }

    /// `current_events` becomes `currentEvents`, as HealthKit has it.
    private static func words(in list: JSON) -> [String] {
        list.elements.prefix(mostWords).compactMap(\.shortText).map { word in
            let parts = word.split { $0 == "_" || $0 == " " }
            return parts.map { String($0).uppercasingFirst }.joined().lowercasingFirst
        }
    }
}
