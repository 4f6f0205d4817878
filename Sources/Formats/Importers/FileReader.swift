import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Platform

/// Finds out what a file or folder is, and reads it with the right importer.
package struct FileReader {
    package enum Outcome: Sendable {
        /// The samples are in the sink.
        case samples(FileFindings)
        /// Another store's changes, which only a store can apply.
        case changes(JSONFile)
    }

    /// What readers need to know of their surroundings.
    package struct Context: Sendable {
        package var scratchFolder: String
        /// For times that have no offset.
        package var calendar: HealthCalendar
        package var now: Date
        package var keepsPartial = false
        /// Health Auto Export's `automation-aggregation` header.
        package var aggregation: String?
        /// Hears the bytes read and their total where it is known. Throwing stops the reading.
        package var progress: @Sendable (_ done: Int, _ total: Int?) throws -> Void = { _, _ in }

        package init(scratchFolder: String, calendar: HealthCalendar, now: Date) {
            self.scratchFolder = scratchFolder
            self.calendar = calendar
            self.now = now
        }
    }

    private let sink: any ImportSink
    let context: Context
    var findings = FileFindings(format: "")
    var workoutCount = 0

    package init(into sink: any ImportSink, context: Context) {
        self.sink = sink
        self.context = context
    }

    package consuming func read(path: String) throws -> Outcome {
        var isFolder: ObjCBool = false
        guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder),
            isFolder.boolValue
        else {
            return try read(
                File(reading: path), named: path,
                folder: URL(filePath: path).deletingLastPathComponent().path)
        }
        try tolerating(in: path) { try $0.read(ArchiveEntry.all(inFolder: path), of: path) }
        return .samples(findings)
    }

    /// - Parameter folder: Where a bare export's routes may lie.
    package consuming func read(_ file: File, named name: String, folder: String? = nil) throws
        -> Outcome
    {
        var changes: JSONFile?
        try tolerating(in: name) { reader in
            let stream = try Sniffed(FileSource(file))
            let original = file.size == nil ? nil : stream.offsetInOriginal.map { (file, $0) }
            switch stream.kind {
            case .empty:
                throw reader.refusal(
                    name, "is empty. If the phone made it, export again; that sometimes fails")
            case .zip:
                try reader.read(
                    reader.entries(
                        ofZip: original?.0
                            ?? stream.source.spooled(in: reader.context.scratchFolder), named: name),
                    of: name)
            case .export:
                let routes =
                    folder.flatMap { try? ArchiveEntry.all(inFolder: $0 + "/workout-routes") } ?? []
                try reader.readExport(
                    stream.source, size: original?.0.size, named: name, beside: routes)
            case .json:
                changes = try reader.readJSON(
                    original.map(JSONFile.init)
                        ?? JSONFile(
                            stream.source.spooled(in: reader.context.scratchFolder), from: 0),
                    named: name)
            case .otherXML, .unknown:
                throw reader.refusal(
                    name,
                    "is not a kind of file that Genki reads: an Apple Health export, GPX, TCX, FIT, a phone app's JSON, or Genki's own CSV or JSON Lines"
                )
            case .gpx, .tcx, .fit, .table:
                try reader.readSingle(stream, named: name, saysWhenEmpty: true)
            }
        }
        return changes.map(Outcome.changes) ?? .samples(findings)
    }

    mutating func readExport(
        _ source: any ByteSource, size: Int?, named name: String, beside entries: [ArchiveEntry]
    ) throws {
        let routes = RouteFiles(
            entries.filter { $0.name.hasSuffix(".gpx") && !$0.isLitter }, into: sink)
        let progress = context.progress
        var reader = ExportReader(
            MeteredSource(ReadAheadSource(source)) { try progress($0, size) }, named: name,
            into: sink)
        var damage: Damage?
        do { try reader.readAll() } catch let found as Damage where context.keepsPartial {
            damage = found
        } catch {
            routes.abandon()
            throw error
        }
        try reader.finish(routes: routes, keepsPartial: context.keepsPartial)
        let earlier = findings
        findings = reader.findings
        findings.isPartial = earlier.isPartial
        for warning in earlier.warnings { findings.warn(warning) }
        let electrocardiograms = entries.count {
            $0.path.lowercased().contains("electrocardiograms")
        }
        let clinical = max(
            entries.count { $0.path.lowercased().contains("clinical-records") },
            findings.notImported["clinical records"] ?? 0)
        for (title, count) in [
            ("electrocardiograms", electrocardiograms), ("clinical records", clinical),
        ]
        where count > 0 { findings.notImported[title] = count }
        if let damage { throw damage }
    }

    mutating func readSingle(_ stream: Sniffed, named name: String, saysWhenEmpty: Bool) throws {
        if stream.kind == .table {
            findings.format = "CSV"
            return try TableReader(sink: sink, calendar: context.calendar, file: name).read(
                stream.source, findings: &findings)
        }
        let (origin, activities): (Series.Origin, [RecordedActivity])
        switch stream.kind {
        case .gpx: (origin, activities) = (.gpx, try GPXReader.tracks(in: stream.source))
        case .tcx: (origin, activities) = (.tcx, try TCXReader.activities(in: stream.source))
        default:
            (origin, activities) = (
                .fit, try FITReader.activities(in: stream.source.bytes(upTo: FITReader.sizeLimit))
            )
        }
        findings.format = saysWhenEmpty ? "\(origin)".uppercased() : "Activity files"
        let kept = try activities.count { activity in
            try activity.append(to: sink, origin: origin) { findings.warn("\(name): \($0)") }
        }
        workoutCount += kept
        guard kept == 0 else { return }
        if saysWhenEmpty {
            findings.warn(
                "\(name): there is no workout in it, since it has \(origin == .gpx ? "no track with times" : "no recorded activity")"
            )
        } else {
            findings.notImported["files with no workout", default: 0] += 1
        }
    }

    mutating func readJSON(_ file: JSONFile, named name: String) throws -> JSONFile? {
        var entries = EntryWriter(sink: sink, context: context, file: name, findings: findings)
        defer { findings = entries.findings }
        do {
            switch try file.kind() {
            case .changes: return file
            case .autoExport: try AutoExportReader.read(file, into: &entries)
            case .healthConnect: try HealthConnectReader.read(file, into: &entries)
            case .shortcut: try ShortcutReader.read(file, into: &entries)
            case .samples: try ShortcutReader.readSamples(file, into: &entries)
            case nil:
                throw refusal(
                    name,
                    "is JSON, but not from Health Auto Export, Health Connect Webhook, a Genki Shortcut or `genki export`"
                )
            }
        } catch let error as JSONSyntaxError {
            throw Damage(error.description)
        }
        return nil
    }

    private mutating func tolerating(in name: String, _ body: (inout FileReader) throws -> Void)
        throws
    {
        do { try body(&self) } catch let damage as Damage {
            guard context.keepsPartial, !findings.format.isEmpty else {
                let remedy: Remedy? = context.keepsPartial ? nil : .keepPartial
                throw HealthError(
                    .unreadableFile, "\(name): \(damage.cause). Nothing was changed.",
                    remedy: remedy)
            }
            notePartial(damage.cause, in: name)
        }
    }

    mutating func notePartial(_ cause: String, in name: String) {
        findings.isPartial = true
        findings.warn("\(name): \(cause); kept what could be read")
    }

    func refusal(_ name: String, _ reason: String) -> HealthError {
        HealthError(.unreadableFile, "\(name) \(reason).")
    }
}
