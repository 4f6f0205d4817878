import CommandTable
import Console
import Foundation
import GenkiImport
import JSONText
import Platform
import Wording

@MainActor
struct ImportCommand {
    static let all: [Command<Action>] = [
        Command(
            "import [FILE...]",
            "Import Apple's or another maker's export, GPX, TCX, FIT, FHIR, JSON or CSV",
            options: [
                Option(flag: "partial", "Keep what can be read of a file that breaks off"),
                Option(flag: "prune", "Remove earlier exports' samples that this export lacks"),
                Option(flag: "merge", "Accept an export with another date of birth"),
                Option(
                    "encoding", "NAME",
                    "The encoding of text files, such as shift_jis. Default: detected"),
                Option("watch", "DIR", "Import each file in a folder as it appears or changes"),
            ],
            examples: [
                "import ~/export.zip", "import - < export.zip",
                "import strava-archive.zip walk.gpx", "import --watch ~/Sync/health",
            ],
            run: { try await ImportCommand($0).run() })
    ]

    private static let standardInputPath = "-"
    private static let warningsShown = 10
    private static let watchInterval = Duration.seconds(1)

    private let session: Session
    private var options = ImportOptions()
    private var output: Output { session.output }

    private init(_ session: Session) {
        self.session = session
        options.keepsPartial = session.arguments.has("partial")
        options.prunes = session.arguments.has("prune")
        options.mergesPeople = session.arguments.has("merge")
        options.encoding = session.arguments["encoding"]
        options.timeZone = session.timeZone
    }

    private func run() async throws {
        let paths = session.arguments.operands
        if let folder = session.arguments["watch"] {
            guard paths.isEmpty else { throw UsageError("Give either files or --watch DIR.") }
            try await watch(folder)
        } else if !paths.isEmpty {
            try await importAll(paths)
        } else if !File.standardInput.isTerminal {
            try await importAll([Self.standardInputPath])
        } else {
            throw UsageError("FILE is missing. Usage: genki import FILE...")
        }
    }

    /// One bad file among several does not stop the rest, but a store that fails does.
    private func importAll(_ paths: [String]) async throws {
        var total = ImportReport()
        var failures = 0
        var hasSkippedFile = false
        for path in paths {
            let input: ImportInput =
                path == Self.standardInputPath
                ? .file(.standardInput, name: "standard input") : .path(path)
            do {
                let report = try await Signals.cancelling { try await importOne(input) }
                total.include(report)
                if report.skippedEverything { hasSkippedFile = true }
            } catch let error as HealthError where paths.count > 1 && error.code != .storage {
                output.remark("genki: \(error.terminalText)")
                failures += 1
            }
        }
        if output.format == .json, failures < paths.count {
            try output.print(json: total.json)
        }
        if failures > 0 || hasSkippedFile { throw AlreadyReported() }
    }

    private func importOne(_ input: ImportInput) async throws -> ImportReport {
        let began = Date()
        let report = try await importShowingProgress(input)
        for warning in report.warnings.prefix(Self.warningsShown) {
            output.remark("warning: " + warning)
        }
        if output.format != .json, report.warnings.count > Self.warningsShown {
            output.remark("… and more warnings, which --json lists.")
        }
        if report.skippedEverything {
            output.remark(
                "genki: Nothing of \(input.name) was imported: every record in it is bad.")
        }
        guard output.format != .json, !report.skippedEverything else { return report }

        let title = output.style("Imported \(input.name.printable)", .bold)
        let seconds = Date().timeIntervalSince(began).fixed(1)
        try output.print("\(title) (\(report.format)) in \(seconds) s")
        for line in report.summary {
            try output.print("  " + line.printable)
        }
        try output.flush()
        return report
    }

    private func importShowingProgress(_ input: ImportInput) async throws -> ImportReport {
        let bar = ProgressBar()
        defer { bar.clear() }
        return try await session.storeInItsOwnZone.importFile(
            input, options: options, progress: bar.show)
    }

    private func watch(_ path: String) async throws {
        let folder = WatchedFolder(path: path, store: try session.storeInItsOwnZone)
        try await Signals.cancelling(exitStatusWhenStuck: ExitStatus.done.rawValue) {
            output.remark("Watching \(path). Ctrl-C stops.")
            while !Task.isCancelled {
                for file in try await folder.changedFiles() where !Task.isCancelled {
                    try await importWatched(file, in: folder)
                }
                try? await Task.sleep(for: Self.watchInterval)
            }
        }
    }

    private func importWatched(_ file: WatchedFolder.Version, in folder: WatchedFolder) async throws
    {
        do {
            let report = try await importOne(.path(file.path))
            if output.format == .json {
                try output.print(json: report.json)
                try output.flush()
            }
            try await folder.remember(file)
        } catch let error as HealthError {
            output.remark("genki: \(error.terminalText)")
            // A file that is still being synced is tried again when it changes.
            if error.code != .busy {
                folder.passOver(file)
            }
        } catch is CancellationError {
            // Ctrl-C is how watching ends, so it is no failure.
        }
    }
}

extension ImportReport {
    fileprivate var summary: [String] {
        var lines = ["\(added.counted("new sample")), \(workouts.counted("new workout"))"]
        func add(_ count: Int, _ words: String) {
            if count > 0 {
                lines.append("\(count.grouped) \(words)")
            }
        }
        if records > 0 { lines.append(records.counted("new health record")) }
        add(hiddenRecords, "of its health records were entered in error or have later versions")
        add(existingRecords, "of its health records were already in the store")
        add(repeatedWorkouts, "repeat other workouts; `genki workouts --raw` lists them too")
        add(existing, "already in the store")
        add(skipped, "skipped as bad")
        add(removed, "removed or replaced by newer ones")
        add(
            lacking,
            "from earlier exports are not in this one. They were kept; --prune removes them")
        if !notImported.isEmpty {
            let counts = notImported.sorted { $0.key < $1.key }.map {
                "\($0.key) (\($0.value.grouped))"
            }
            lines.append("Not imported: " + counts.joined(separator: ", "))
        }
        lines.append(
            "Days are counted in \(timeZone.name); `genki config timezone ZONE` changes that")
        lines.append("`genki imports --undo \(number)` takes this import back")
        return lines
    }
}
