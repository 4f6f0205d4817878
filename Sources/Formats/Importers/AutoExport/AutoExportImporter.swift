import Foundation
import HealthCore
import JSONText

/// Reads what Health Auto Export sends, in its JSON versions 1 and 2.
///
/// It reads the metrics twice. A metric's name may come after its data, and a point's length shows
/// only in the spacing of all points.
struct AutoExportImporter: JSONImporter {
    static let source = "Health Auto Export"

    let name = "Health Auto Export"

    func recognizes(clue: JSONClue) -> Bool {
        guard case .member(let key, let value) = clue else { return false }
        return key == "metrics" || key == "workouts" || (key == "data" && value.isObject)
    }

    func read(_ json: JSONFile, into entries: EntryWriter) throws {
        var reader = json.reader()
        var survey = AutoExportSurvey()
        try readMembers(at: &reader, surveying: &survey, into: entries)
        try reader.expectEnd()

        let points = try AutoExportPoints(survey, entries: entries)
        for metric in survey.metrics {
            guard let dataStart = metric.dataStart else { continue }
            reader.rewind(to: dataStart)
            try points.read(metric, at: &reader)
        }
    }

    /// The first pass, which surveys the metrics and reads all else.
    private func readMembers(
        at reader: inout JSONReader, surveying survey: inout AutoExportSurvey,
        into entries: EntryWriter
    ) throws {
        try reader.members { reader, key in
            switch key {
            case "data" where try reader.isAtObject():
                try readMembers(at: &reader, surveying: &survey, into: entries)
            case "metrics" where try reader.isAtArray():
                try reader.elements { try survey.addMetric(at: &$0, reportingTo: entries) }
            case "workouts":
                try AutoExportWorkouts.read(at: &reader, into: entries)
            case "symptoms", "cycleTracking":
                try entries.readEntries(at: &reader, of: key) { entry in
                    try AutoExportEvents.add(named: entry, to: entries)
                }
            case "heartRateNotifications", "heartNotifications":
                try entries.readEntries(at: &reader, of: key) { entry in
                    try AutoExportEvents.add(heartNotification: entry, to: entries)
                }
            case "ecg":
                try entries.readEntries(at: &reader, of: key) { entry in
                    try AutoExportRecords.add(electrocardiogram: entry, to: entries)
                }
            case "stateOfMind":
                try entries.readEntries(at: &reader, of: key) { entry in
                    try AutoExportRecords.add(stateOfMind: entry, to: entries)
                }
            case "medications":
                try entries.readEntries(at: &reader, of: key) { entry in
                    try AutoExportRecords.add(dose: entry, to: entries)
                }
            default:
                try entries.passOver(key, at: &reader)
            }
        }
    }
}
