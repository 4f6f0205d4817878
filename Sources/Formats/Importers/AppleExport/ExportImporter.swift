import HealthCore
import ImportSupport

/// Reads the main XML of Apple Health's export, where it comes without its zip.
struct ExportImporter: Importer {
    let name = "Apple Health export"
    let isReadAmongOtherFiles = false

    func recognizes(_ file: InputFile) throws -> Bool {
        guard try file.firstMark() == UInt8(ascii: "<") else { return false }
        if let root = try file.xmlRoot() {
            return root == "HealthData"
        }
        // A file that breaks off in its long DTD has no root yet.
        return try file.textHead().firstRange(of: "DOCTYPE HealthData".utf8) != nil
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        var routes: Archive?
        if let folder = file.folder {
            routes = try? Archive(folder: folder + "/workout-routes", settings: file.settings)
        }
        try read(file, withOtherFiles: routes, into: job)
    }

    fileprivate func read(_ file: InputFile, withOtherFiles others: Archive?, into job: ImportJob)
        throws
    {
        try job.checkHistoryIsWelcome()
        let text = MeteredSource(ReadAheadSource(try file.uncheckedText())) { [size = file.size] in
            try job.options.progress($0, size)
        }
        let routes = RouteFiles(in: others, keptIn: job.sink, pointLimit: job.options.limits.points)
        var reader = ExportReader(fileName: file.name, job: job)
        var damage: Damage?
        do {
            try reader.readAll(of: text)
        } catch let found as Damage where job.options.keepsPartial {
            damage = found
        } catch {
            routes.abandon()
            throw error
        }
        reader.finish(routes: routes)
        countUnreadFiles(among: others?.entries ?? [], in: &job.findings)
        if let damage { throw damage }
    }

    private func countUnreadFiles(among entries: [ArchiveEntry], in findings: inout FileFindings) {
        let titles = [
            "electrocardiograms": "electrocardiograms", "clinical-records": "clinical records",
        ]
        for (folder, title) in titles {
            let count = entries.count { $0.path.lowercased().contains(folder) }
            // The XML may list the same ones.
            if count > findings.notImported[title] ?? 0 {
                findings.notImported[title] = count
            }
        }
    }
}

/// Reads Apple Health's export as the phone makes it, or the folder that it unzips to.
struct ExportArchiveImporter: Importer {
    private let xmlImporter = ExportImporter()

    var name: String { xmlImporter.name }

    func recognizes(_ archive: Archive) throws -> Bool {
        try !mainFiles(in: archive).isEmpty
    }

    func read(_ archive: Archive, into job: ImportJob) throws {
        let mainFiles = try mainFiles(in: archive)
        guard mainFiles.count == 1, !job.findings.isExport, job.activityCount == 0 else {
            throw HealthError.refusing(
                archive.name,
                """
                holds more than one export, or an export among other archives. Import them one by \
                one
                """)
        }
        try archive.withFile(mainFiles[0]) { file in
            defer { job.findings.warn(aboutTextOf: file) }
            try xmlImporter.read(file, withOtherFiles: archive, into: job)
        }
    }

    /// The main file's name is in the phone's language, so only its content tells.
    private func mainFiles(in archive: Archive) throws -> [ArchiveEntry] {
        try archive.entries.filter { entry in
            try entry.fileName.hasSuffix(".xml") && archive.withFile(entry, xmlImporter.recognizes)
        }
    }
}
