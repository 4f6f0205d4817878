import HealthCore
import JSONText

/// Reads samples as Genki exports them in JSON: one on each line, or all in one array.
struct SampleListImporter: JSONImporter {
    let name = "JSON samples"

    func recognizes(clue: JSONClue) -> Bool {
        switch clue {
        case .member(let key, _): key == "uuid" || key == "type"
        case .firstElement(let element?): element["type"].string != nil
        case .firstElement(nil): true
        }
    }

    func read(_ json: JSONFile, into entries: EntryWriter) throws {
        try json.forEachSample(progress: entries.reportProgress) { record, line in
            var alike: JSONFile.AlikeReader?
            try entries.attempt("samples", line: line) {
                // A list that names no sources was most likely made by a Shortcut.
                let sample = try Sample(
                    loose: record, source: ShortcutImporter.source, calendar: entries.calendar)
                try entries.add(sample, origin: .table)
                entries.noteOffset(ofOwnSample: record)
                alike = JSONFile.AlikeReader(of: sample.type.kind) {
                    try entries.taker(ofSamplesLike: sample)
                }
            }
            return alike
        }
    }
}
