import HealthJSON
import Platform

/// Finds the export in a zip or a folder, or else reads every file in it.
extension FileReader {
    /// Garmin's archive has zips in a zip; nothing real goes deeper.
    private static let nestingLimit = 2

    mutating func entries(ofZip file: File, named name: String) throws -> [ArchiveEntry] {
        do { return try ZipArchive.entries(of: file) } catch let damage as Damage
            where context.keepsPartial
        {
            notePartial(damage.cause, in: name)
            return try ArchiveEntry.salvaged(from: file)
        }
    }

    mutating func read(_ all: [ArchiveEntry], of archive: String, depth: Int = 1) throws {
        let entries = all.filter { !$0.isLitter }
        // The main file's name is in the phone's language, so only its content tells.
        let exports = try entries.filter { entry in
            try entry.name.hasSuffix(".xml")
                && naming(entry) { try Sniffed(entry.open()).kind } == .export
        }
        guard exports.count <= 1, exports.isEmpty || (!findings.isExport && workoutCount == 0)
        else {
            throw refusal(
                archive,
                "holds more than one export, or an export among other archives. Import them one by one"
            )
        }
        if let main = exports.first {
            let label = "\(archive): \(main.path)"
            return try naming(main) {
                try readExport(
                    Sniffed(main.open()).source, size: main.size, named: label, beside: entries)
            }
        }
        for (index, entry) in entries.enumerated() {
            try context.progress(index, entries.count)
            try readMember(entry, of: archive, depth: depth)
        }
        if depth == 1, findings.format.isEmpty {
            throw refusal(
                archive,
                "holds no Apple Health export and nothing else that Genki reads. If the phone made it, export again; that sometimes fails"
            )
        }
    }

    /// In a folder of activities, one bad file does not keep out the others.
    private mutating func readMember(_ entry: ArchiveEntry, of archive: String, depth: Int) throws {
        let name = "\(archive): \(entry.path)"
        var isArchive = false
        do {
            let stream = try Sniffed(entry.open())
            isArchive =
                stream.kind == .zip && depth < Self.nestingLimit && entry.name.hasSuffix(".zip")
            if isArchive {
                try read(
                    entries(ofZip: stream.source.spooled(in: context.scratchFolder), named: name),
                    of: name,
                    depth: depth + 1)
            } else if findings.isExport || ![.gpx, .tcx, .fit, .json, .table].contains(stream.kind)
            {
                findings.notImported["files of other kinds", default: 0] += 1
            } else if stream.kind == .json {
                let file = JSONFile(try stream.source.spooled(in: context.scratchFolder), from: 0)
                if try file.kind() == nil || readJSON(file, named: name) != nil {
                    findings.notImported["files of other kinds", default: 0] += 1
                }
            } else {
                try readSingle(stream, named: name, saysWhenEmpty: false)
            }
        } catch let damage as Damage where !isArchive {
            findings.skipped += 1
            findings.warn("\(name): skipped the file: \(damage.cause)")
        }
    }
}

/// Says in which entry of an archive the damage is.
private func naming<Value>(_ entry: ArchiveEntry, _ body: () throws -> Value) throws -> Value {
    do { return try body() } catch let damage as Damage {
        throw Damage("\(entry.path), \(damage.cause)")
    }
}
