import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Reads what Health Connect Webhook sends from Android: an object with an array for each kind of
/// record.
struct HealthConnectImporter: JSONImporter {
    let name = "Health Connect Webhook"

    func recognizes(clue: JSONClue) -> Bool {
        guard case .member(let key, let value) = clue else { return false }
        if case .array = value, HealthConnectRecord(key: key) != nil {
            return true
        }
        return key == "app_version"
    }

    func read(_ json: JSONFile, into entries: EntryWriter) throws {
        let payload = try HealthConnectPayload(json)
        guard !payload.isTest else {
            entries.warnOnce("the test arrived. Its data is made up, and so was not stored")
            return
        }
        var reader = json.reader()
        try reader.members { reader, key in
            guard let record = HealthConnectRecord(key: key) else {
                try entries.passOver(key, at: &reader)
                return
            }
            try entries.readEntries(at: &reader, of: key) { json in
                let entry = HealthConnectEntry(
                    json: json, made: payload.made, firstStart: payload.firstStarts[key],
                    payloadHasDistance: payload.firstStarts["distance"] != nil,
                    entries: entries)
                try entry.add(as: record)
            }
        }
    }
}

/// What a payload says of all its records. It may say so after them, so this is a pass of its own.
private struct HealthConnectPayload {
    private(set) var made: Date?
    /// Whether the app's Test button sent it.
    private(set) var isTest = false
    /// By the name of the array.
    private(set) var firstStarts: [String: Date] = [:]

    init(_ json: JSONFile) throws {
        var reader = json.reader()
        try reader.members { reader, key in
            if key == "timestamp" {
                made = try reader.value().date
            } else if key == "test" {
                isTest = try reader.value().bool == true
            } else if HealthConnectRecord(key: key) != nil {
                try reader.forEachEntry { entry, _ in
                    guard let start = entry[firstOf: "start_time", "time"].date else { return }
                    firstStarts[key] = min(firstStarts[key] ?? start, start)
                }
            } else {
                try reader.skipValue()
            }
        }
        try reader.expectEnd()
    }
}
