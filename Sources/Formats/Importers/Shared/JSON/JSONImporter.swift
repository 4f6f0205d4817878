import JSONText

/// An importer of JSON or JSON Lines.
///
/// A file's clues are looked at in order, and the first that any of these importers knows decides.
/// So a format that gains another's key further down is still told right, and a large file is not
/// read to its end for that.
protocol JSONImporter: Importer<InputFile> {
    /// Whether the clue is found only in this format.
    func recognizes(clue: JSONClue) -> Bool

    func read(_ json: JSONFile, into entries: EntryWriter) throws
}

/// Something in a file's first value that may tell its format.
enum JSONClue {
    /// The value is an object, with this member. A member that is an object or an array is given
    /// as an empty one.
    case member(key: String, value: JSON)
    /// The value is an array, with this first element if it has any.
    case firstElement(JSON?)
}

extension JSONImporter {
    func recognizes(_ file: InputFile) throws -> Bool {
        guard let clue = try file.decidingJSONClue() else { return false }
        return recognizes(clue: clue)
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        guard let json = try file.json() else { return }
        do {
            try read(json, into: EntryWriter(for: file, job: job))
        } catch let error as JSONSyntaxError {
            throw Damage(error.description)
        }
    }
}

extension JSONFile {
    /// A reader's loop over members or elements can only be left by throwing.
    private struct SearchEnded: Error {}

    /// The first clue that any JSON importer knows.
    func decidingClue() throws -> JSONClue? {
        let importers = ImporterList.all.compactMap { $0 as? any JSONImporter }
        var deciding: JSONClue?
        do {
            try forEachClue { clue in
                guard importers.contains(where: { $0.recognizes(clue: clue) }) else { return }
                deciding = clue
                throw SearchEnded()
            }
        } catch is SearchEnded {
            // The rest of the file is for its importer.
        } catch let error as JSONSyntaxError {
            throw Damage(error.description)
        }
        return deciding
    }

    private func forEachClue(_ body: (JSONClue) throws -> Void) throws {
        var reader = reader()
        if try reader.isAtArray() {
            try reader.elements { reader in
                try body(.firstElement(reader.value()))
                throw SearchEnded()
            }
            try body(.firstElement(nil))
            return
        }
        try reader.members { reader, key in
            if try reader.isAtObject() {
                try body(.member(key: key, value: .object([])))
                try reader.skipValue()
            } else if try reader.isAtArray() {
                try body(.member(key: key, value: .array([])))
                try reader.skipValue()
            } else {
                try body(.member(key: key, value: reader.value()))
            }
        }
    }
}
