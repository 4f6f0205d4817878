import HealthCore
import ImportSupport
import JSONText

extension EntryWriter {
    /// So that a file cannot fill the report with names.
    private static let notImportedNameLimit = 100
    private static let notImportedNameLength = 60

    /// Reads each element of the array at the reader as one entry. A value that is no array counts
    /// as its only element.
    /// - Parameters:
    ///   - part: What messages call the array.
    ///   - shortcut: Is offered each element first, and says whether it has read it.
    func readEntries(
        at reader: inout JSONReader, of part: String,
        shortcut: (inout JSONReader) throws -> Bool = { _ in false },
        _ readEntry: (JSON) throws -> Void
    ) throws {
        try reader.forEachEntry(shortcut: shortcut) { entry, line in
            guard !entry.isNull else { return }
            try attempt(part, line: line) { try readEntry(entry) }
        }
        try job.options.progress(reader.offset, nil)
    }

    /// Passes a member that Genki has no place for. The elements of an array are counted and named.
    func passOver(_ key: String, at reader: inout JSONReader) throws {
        guard try reader.isAtArray() else {
            try reader.skipValue()
            return
        }
        var count = 0
        try reader.elements { reader in
            count += 1
            try reader.skipValue()
        }
        if count > 0 { passOver(key, count: count) }
    }

    /// Counts and names entries that Genki has no place for.
    func passOver(_ kind: String, count: Int = 1) {
        let name = kind.cut(to: Self.notImportedNameLength)
        let hasRoom = job.findings.notImported.count < Self.notImportedNameLimit
        job.findings.notImported[hasRoom ? name : "other entries", default: 0] += count
        warnOnce("“\(name)” was not imported, since Genki has no place for it")
    }
}

extension JSON {
    /// A number, also where it is written as text.
    var lenientNumber: Double? {
        if let string {
            return Double(finite: string)
        }
        return number
    }

    var timestamp: Timestamp? { string.flatMap { WrittenDate($0)?.stamp } }

    /// A string's own text, or any other value as JSON.
    var plainText: String { string ?? text }

    /// - Parameter name: What a message calls the value.
    func requiredNumber(_ name: String) throws -> Double {
        guard let lenientNumber else { throw BadEntry(self, named: name, isNot: "a number") }
        return lenientNumber
    }

    /// The first of some members that is there.
    subscript(firstOf keys: String...) -> JSON {
        for key in keys {
            let value = self[key]
            if !value.isNull { return value }
        }
        return .null
    }
}

extension BadEntry {
    init(_ value: JSON, named name: String, isNot expected: String) {
        if value.isNull {
            self.init("its \(name) is missing")
        } else {
            self.init("its \(name) \(value.text.excerpt) is not \(expected)")
        }
    }
}
