import ImportSupport
import JSONText

/// Recognises a file of another store's changes.
///
/// Its records are rows with their states and generations, which only a store can apply. So the
/// file is handed on whole, and the store's own spool validates each sample.
struct ChangesImporter: JSONImporter {
    let name = "Genki changes"
    let isReadAmongOtherFiles = false

    func recognizes(clue: JSONClue) -> Bool {
        guard case .member("format", let value) = clue else { return false }
        return value.string == changeFileFormat
    }

    func read(_ json: JSONFile, into entries: EntryWriter) throws {
        try entries.job.checkHistoryIsWelcome()
        // A misread name would travel on to every other store.
        if let doubt = entries.file.textDoubt { throw doubt.refusal }
        entries.job.changes = json
    }
}
