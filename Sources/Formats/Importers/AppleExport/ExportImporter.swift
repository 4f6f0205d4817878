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
        func neighbour(_ name: String) -> Archive? {
            guard let folder = file.folder else { return nil }
            return try? Archive(folder: "\(folder)/\(name)", settings: file.settings)
        }
        let records = [ExportedRecords.ecgFolder, ExportedRecords.clinicalFolder]
        try read(
            file, routesIn: neighbour("workout-routes"), recordsIn: records.compactMap(neighbour),
            into: job)
    }

    fileprivate func read(
        _ file: InputFile, routesIn others: Archive?, recordsIn records: [Archive],
        into job: ImportJob
    ) throws {
        try job.checkHistoryIsWelcome()
        let text = MeteredSource(ReadAheadSource(try file.uncheckedText())) { [size = file.size] in
            try job.options.progress($0, size)
        }
        let routes = RouteFiles(in: others, keptIn: job.sink, pointLimit: job.options.limits.points)
        var reader = ExportReader(fileName: file.name, job: job)
        var damage: Damage?
        do {
            do {
                try reader.readAll(of: text)
            } catch let found as Damage where job.options.keepsPartial {
                damage = found
            }
            try reader.healthRecords.readFiles(in: records)
        } catch {
            routes.abandon()
            throw error
        }
        reader.finish(routes: routes)
        if let damage { throw damage }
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
            try xmlImporter.read(file, routesIn: archive, recordsIn: [archive], into: job)
        }
    }

    /// The main file's name is in the phone's language, so only its content tells.
    private func mainFiles(in archive: Archive) throws -> [ArchiveEntry] {
        try archive.entries.filter { entry in
            try entry.fileName.hasSuffix(".xml") && archive.withFile(entry, xmlImporter.recognizes)
        }
    }
}
