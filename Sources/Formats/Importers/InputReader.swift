import Foundation
import HealthCore
import ImportSupport
import Platform

/// Opens a file, a zip or a folder, and hands it or its files to the importers that recognise them.
package struct InputReader {
    package enum Outcome: Sendable {
        /// The samples are in the sink.
        case samples(FileFindings)
        /// Another store's changes, which only a store can apply.
        case changes(JSONFile)
    }

    /// Garmin's archive has zips in a zip, and a person may put that in a folder.
    private static let nestingLimit = 3
    private static let exportAgain = "If the phone made it, export again; that sometimes fails"

    private let job: ImportJob
    private let settings: InputFile.Settings

    package init(into sink: any ImportSink, options: ImportJob.Options) throws {
        job = ImportJob(into: BoundedSink(sink), options: options)
        settings = InputFile.Settings(
            scratchFolder: options.scratchFolder,
            encoding: try options.encoding.map(TextEncoding.init(named:)), limits: options.limits)
    }

    package func read(path: String) throws -> Outcome {
        var isFolder: ObjCBool = false
        if FileManager.default.fileExists(atPath: path, isDirectory: &isFolder), isFolder.boolValue
        {
            return try outcome(ofReading: path) {
                try readOutermost(Archive(folder: path, settings: settings))
            }
        }
        let folder = URL(filePath: path).deletingLastPathComponent().path
        return try read(File(reading: path), named: path, in: folder)
    }

    /// - Parameter folder: Where the file lies, if it has a path.
    package func read(_ file: File, named name: String, in folder: String? = nil) throws -> Outcome
    {
        try outcome(ofReading: name) {
            let input = try InputFile(file, named: name, in: folder, settings: settings)
            if input.isZip {
                try readOutermost(openZip(input))
            } else if let importer = try ImporterList.importer(for: input) {
                try read(input, with: importer)
            } else {
                throw try refusal(ofUnknown: input)
            }
        }
    }

    /// A page with a bad entry is refused whole, unless what can be read is wanted.
    package func readSyncPage(_ file: File, named name: String) throws -> FileFindings {
        _ = try outcome(ofReading: name) {
            let page = try InputFile(file, named: name, in: nil, settings: settings)
            do {
                try read(page, with: SyncPageImporter())
            } catch let damage as Damage {
                // Half a page is never kept, since its sender would take it for the whole.
                throw HealthError(.unreadableFile, "\(name): \(damage.cause). Nothing was changed.")
            }
        }
        let findings = job.findings
        guard findings.syncPage != nil else {
            throw HealthError.refusing(name, "is not a page of changes")
        }
        guard findings.skipped == 0 || job.options.keepsPartial else {
            let cause = findings.warnings.first { $0.contains("skipped") } ?? name
            throw HealthError(
                .unreadableFile, "\(cause). Nothing was changed.", remedy: .keepPartial)
        }
        return findings
    }

    /// Words what went wrong, or keeps what came before the damage where that is wanted.
    private func outcome(ofReading name: String, _ read: () throws -> Void) throws -> Outcome {
        do {
            try read()
        } catch let damage as Damage {
            let keepsPartial = job.options.keepsPartial
            guard keepsPartial, !job.findings.format.isEmpty else {
                throw HealthError(
                    .unreadableFile, "\(name): \(damage.cause). Nothing was changed.",
                    remedy: keepsPartial ? nil : .keepPartial)
            }
            notePartial(damage, in: name)
        } catch let fault as any EntryFault {
            throw HealthError(
                .unreadableFile,
                "\(name): an entry cannot be kept: \(fault.cause). Nothing was changed.")
        }
        if let changes = job.changes {
            return .changes(changes)
        }
        return .samples(job.findings)
    }

    private func read(_ file: InputFile, with importer: any Importer<InputFile>) throws {
        defer { job.findings.warn(aboutTextOf: file) }
        try job.run(importer, on: file)
    }

    private func refusal(ofUnknown file: InputFile) throws -> HealthError {
        if try file.isBlank() {
            return .refusing(file.name, "is empty. \(Self.exportAgain)")
        }
        let formats = ImporterList.names.joined(separator: ", ")
        let reason = "is not a kind of file that Genki reads. Those are: \(formats)"
        let encoding = try file.headEncoding()
        if encoding.basis == .evident {
            return .refusing(file.name, reason)
        }
        return .refusing(
            file.name, "\(reason). It was read as \(encoding.name)", remedy: .nameEncoding)
    }

    private func notePartial(_ damage: Damage, in name: String) {
        job.findings.isPartial = true
        job.findings.warn("\(name): \(damage.cause); kept what could be read")
    }

    // MARK: - Archives

    private func openZip(_ file: InputFile) throws -> Archive {
        let zip = try file.onDisk()
        let entries: [ArchiveEntry]
        do {
            entries = try ZipArchive.entries(of: zip)
        } catch let damage as Damage where job.options.keepsPartial {
            notePartial(damage, in: file.name)
            entries = try ZipSalvage.entries(of: zip)
        }
        return Archive(name: file.name, entries: entries, settings: settings)
    }

    private func readOutermost(_ archive: Archive) throws {
        try read(archive, depth: 1)
        guard !job.findings.format.isEmpty else {
            throw HealthError.refusing(
                archive.name,
                """
                holds no Apple Health export and nothing else that Genki reads. \
                \(Self.exportAgain)
                """)
        }
    }

    /// An archive that no importer recognises as a whole is read file by file.
    private func read(_ archive: Archive, depth: Int) throws {
        if let importer = try ImporterList.importer(for: archive) {
            try job.run(importer, on: archive)
            return
        }
        let makersFiles = MakersFiles(
            in: job.findings.isExport ? archive.withoutEntries : archive)
        try makersFiles.read(into: job)
        defer { job.findings.format = makersFiles.format ?? job.findings.format }
        for (index, entry) in archive.entries.enumerated() where !makersFiles.contains(entry) {
            try job.options.progress(index, archive.entries.count)
            let maker = makersFiles.maker(around: entry)
            if let innerZip = try readUnlessZip(entry, of: archive, depth: depth, in: maker) {
                try read(openZip(innerZip), depth: depth + 1)
            }
        }
    }

    /// In a folder of activities, one damaged file does not keep out the others. A damaged zip
    /// does, since it could hold anything, so that is left to the caller.
    /// - Parameter maker: The one among whose files it lies.
    private func readUnlessZip(
        _ entry: ArchiveEntry, of archive: Archive, depth: Int, in maker: Maker?
    ) throws -> InputFile? {
        let earlierFormat = job.findings.format
        let earlierCount = job.activityCount
        do {
            let file = try archive.open(entry)
            if file.isZip, entry.fileName.hasSuffix(".zip"), depth < Self.nestingLimit {
                return file
            }
            if let maker, try !isOfKnownMake(file) {
                MakersFiles.passOver(entry, of: maker, in: &job.findings)
            } else {
                try readAmongOthers(file)
            }
        } catch let damage as Damage where job.activityCount > earlierCount {
            notePartial(damage, in: archive.name(of: entry))
        } catch let damage as Damage {
            if !earlierFormat.isEmpty { job.findings.format = earlierFormat }
            job.findings.skip("\(archive.name(of: entry)): skipped the file: \(damage.cause)")
        }
        return nil
    }

    /// A loose table or list among a maker's files is one of theirs, and would only repeat others.
    private func isOfKnownMake(_ file: InputFile) throws -> Bool {
        guard let importer = try? ImporterList.importer(for: file) else { return false }
        return !(importer is any TableImporter || importer is SampleListImporter)
    }

    private func readAmongOthers(_ file: InputFile) throws {
        // An export stands for a phone's whole history, so nothing is mixed into it.
        if !job.findings.isExport, !file.isZip,
            let importer = try ImporterList.importer(for: file),
            importer.isReadAmongOtherFiles
        {
            try read(file, with: importer)
        } else {
            job.findings.notImported["files of other kinds", default: 0] += 1
        }
    }
}
