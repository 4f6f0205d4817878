import CommandTable
import DemoData
import Foundation
import GenkiImport
import HealthJSON
import JSONText
import Platform
import Wording

enum ImportCommands {
    static let all: [Command<Action>] = [
        Command(
            "import [FILE...]",
            "Import an Apple Health export, GPX, TCX, FIT, a phone's JSON, or Genki's own files",
            options: [
                Option(flag: "partial", "Keep what can be read of a file that breaks off"),
                Option(flag: "prune", "Remove earlier exports' samples that this export lacks"),
                Option(flag: "merge", "Accept an export with another date of birth"),
                Option("watch", "DIR", "Import each file in a folder as it appears or changes"),
            ],
            examples: [
                "import ~/export.zip", "import - < export.zip",
                "import strava-archive.zip walk.gpx",
                "import --watch ~/Sync/health",
            ], run),
        Command(
            "imports", "List every import, or take one back",
            options: [
                Option("undo", "NUMBER", "Undo this import; `last` is the latest that stands"),
                .csv,
            ],
            examples: ["imports", "imports --undo 3"], history),
        Command(
            "demo", "Fill a store of its own with a made-up year",
            options: [Option("days", "N", "How many days. Default: 400")],
            examples: ["demo", "demo --data /tmp/genki-demo"], demo),
    ]

    @MainActor private static func run(_ session: Session) async throws {
        var options = ImportOptions()
        (options.keepsPartial, options.prunes, options.mergesPeople) = (
            session.arguments.has("partial"), session.arguments.has("prune"),
            session.arguments.has("merge")
        )
        options.timeZone = session.timeZone
        if let folder = session.arguments["watch"] {
            guard session.arguments.operands.isEmpty else {
                throw UsageError("Give either files or --watch DIR.")
            }
            return try await watch(folder, options: options, session)
        }
        let paths =
            session.arguments.operands.isEmpty && !File.standardInput.isTerminal
            ? ["-"] : session.arguments.operands
        guard !paths.isEmpty else {
            throw UsageError("FILE is missing. Usage: genki import FILE...")
        }
        var (total, failures) = (ImportReport(), 0)
        for path in paths {
            do {
                let input: ImportInput =
                    path == "-" ? .file(.standardInput, name: "standard input") : .path(path)
                total.include(
                    try await Signals.cancelling { [options] in
                        try await importOne(input, options: options, session)
                    })
            } catch let error as HealthError where paths.count > 1 && error.code != .storage {
                session.warn("genki: \(error)")
                failures += 1
            }
        }
        if session.wantsJSON, failures < paths.count { try session.output.write(line: total.json) }
        if failures > 0 { throw Failed() }
    }

    @MainActor private static func importOne(
        _ input: ImportInput, options: ImportOptions, _ session: Session
    )
        async throws -> ImportReport
    {
        let (bar, began) = (ProgressBar(), Date())
        let report: ImportReport
        do {
            defer { bar.clear() }
            report = try await session.storeInItsOwnZone.importFile(
                input, options: options, progress: bar.show)
        }
        for warning in report.warnings.prefix(10) { session.warn("warning: " + warning) }
        if report.warnings.count > 10, !session.wantsJSON {
            session.warn("… and more warnings, which --json lists.")
        }
        guard !session.wantsJSON else { return report }
        try session.print(
            session.style("Imported \(input.name.printable)", .bold)
                + " (\(report.format)) in \(Date().timeIntervalSince(began).fixed(1)) s")
        for line in summary(of: report) { try session.print("  " + line.printable) }
        try session.output.flush()
        return report
    }

    private static func summary(of report: ImportReport) -> [String] {
        let counts = [
            (report.existing, "already in the store"), (report.skipped, "skipped as bad"),
            (report.removed, "removed or replaced by newer ones"),
        ]
        var lines =
            ["\(report.added.counted("new sample")), \(report.workouts.counted("new workout"))"]
            + counts.filter { $0.0 > 0 }.map { "\($0.0.grouped) \($0.1)" }
        if report.lacking > 0 {
            lines.append(
                "\(report.lacking.grouped) from earlier exports are not in this one. They were kept; --prune removes them"
            )
        }
        if !report.notImported.isEmpty {
            lines.append(
                "Not imported: "
                    + report.notImported.sorted { $0.key < $1.key }.map {
                        "\($0.key) (\($0.value.grouped))"
                    }.joined(
                        separator: ", "))
        }
        return lines + [
            "Days are counted in \(report.timeZone.name); `genki config timezone ZONE` changes that",
            "`genki imports --undo \(report.number)` takes this import back",
        ]
    }

    @MainActor private static func watch(
        _ folder: String, options: ImportOptions, _ session: Session
    ) async throws {
        let watched = WatchedFolder(path: folder, store: try session.storeInItsOwnZone)
        session.warn("Watching \(folder). Ctrl-C stops.")
        try await Signals.cancelling(exitStatusWhenStuck: 0) {
            repeat {
                for file in try await watched.changedFiles() where !Task.isCancelled {
                    do {
                        let report = try await importOne(
                            .path(file.path), options: options, session)
                        if session.wantsJSON { try session.output.write(line: report.json) }
                        try session.output.flush()
                        try await watched.remember(file)
                    } catch let error as HealthError {
                        // A file that is still being synced is tried again when it changes.
                        session.warn("genki: \(error)")
                        if error.code != .busy { watched.passOver(file) }
                    } catch is CancellationError {}
                }
            } while (try? await Task.sleep(for: .seconds(1))) != nil
        }
    }

    @MainActor private static func history(_ session: Session) async throws {
        let (store, calendar) = (try session.store, try await session.store.calendar())
        let imports = try await store.imports()
        if let text = session.arguments["undo"] {
            guard
                let number = Int(text)
                    ?? (text == "last" ? imports.last { !$0.isUndone }?.number ?? 0 : nil)
            else {
                throw UsageError("--undo takes an import's number or `last`.")
            }
            let (removed, restored) = try await store.undoImport(number)
            try await session.walkModel().refresh()
            return try session.reply(
                ["undone": number, "removed": removed, "restored": restored],
                "Undid import \(number): \(removed.counted("sample")) went and \(restored.grouped) came back."
            )
        }
        try session.list(
            imports,
            keys: [
                "id", "at", "file", "format", "exportDate", "added", "existing", "workouts",
                "undone",
            ],
            json: {
                [
                    "id": $0.number, "at": calendar.isoText($0.date.wholeSecond), "file": $0.file,
                    "format": $0.format,
                    "exportDate": $0.exportDate.map(calendar.isoText),
                    "added": $0.added, "existing": $0.existing, "workouts": $0.workouts,
                    "undone": $0.isUndone,
                ]
            }, empty: "Nothing has been imported yet.",
            columns: [
                Column(number: "#") { String($0.number) },
                Column("When") { calendar.shortText($0.date) },
                Column(number: "Added") { $0.added.grouped },
                Column(number: "Existing") { $0.existing.grouped }, Column("Kind") { $0.format },
                Column("File") { $0.file + ($0.isUndone ? " (undone)" : "") },
            ])
    }

    @MainActor private static func demo(_ session: Session) async throws {
        let isElsewhere = session.arguments["data"] == nil && getenv("GENKI_DATA") == nil
        if isElsewhere {
            session.folder = session.folder.deletingLastPathComponent().appending(
                path: "genki-demo")
        }
        let report = try await DemoData.fill(
            session.storeInItsOwnZone,
            days: session.arguments.integer("days", in: 1...20_000) ?? 400)
        var json = report.json
        json["folder"] = .string(session.folder.path)
        try session.reply(
            json,
            "Made-up data is in \(session.folder.path). Try:\n  genki --data \(session.folder.path)\n  genki --data \(session.folder.path) walk"
        )
    }
}
