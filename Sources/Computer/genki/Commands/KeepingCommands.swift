import CommandTable
import Exporters
import Foundation
import GenkiExport
import GenkiStore
import JSONText
import Platform
import Reports

enum KeepingCommands {
    static let all: [Command<Action>] = [
        Command(
            "export [TYPE...]",
            "Write your data as CSV, JSON Lines or Apple's XML; or changes for another store",
            options: Option.range + [
                Option(
                    "format", choices: ExportFormat.allCases.map(\.rawValue),
                    "Default: by the output's name, else csv"),
                Option(
                    "output", "FILE", letter: "o",
                    "Default: standard output. A name in .zip gives an export.zip"),
                Option(
                    "since", "ANCHOR", "Changes after this anchor, deletions too; `start` for all"),
                .csv,
            ],
            examples: [
                "export steps --from 2024-01-01 > steps.csv", "export -o export.zip",
                "export --since start | ssh server genki import -",
            ], export),
        Command(
            "backup FILE", "Copy the whole store to one file, also while it is in use",
            examples: ["backup ~/genki-backup.sqlite"]
        ) { session in
            let path = session.arguments.operands[0]
            try await session.store.backUp(to: URL(filePath: path))
            try session.reply(["backup": path], "The store is backed up in \(path).")
        },
        Command(
            "restore FILE",
            "Put a backup in the store's place; the former contents are kept beside it",
            examples: ["restore ~/genki-backup.sqlite"]
        ) { session in
            let former = try await HealthStore.restore(
                URL(filePath: session.arguments.operands[0]), to: session.folder)
            try session.reply(
                ["restored": session.arguments.operands[0], "former": former?.path],
                "Restored." + (former.map { " What the store held before is in \($0.path)." } ?? "")
            )
        },
        Command(
            "check", "Read the whole store and say whether it is whole",
            options: [Option(flag: "repair", "First work out the daily figures again")],
            examples: ["check"]
        ) { session in
            if session.arguments.has("repair") {
                try await session.storeInItsOwnZone.rebuildTallies()
            }
            let problems = try await session.storeInItsOwnZone.check()
            for problem in problems { session.warn("genki: \(session.folder.path): \(problem)") }
            try session.reply(
                ["whole": problems.isEmpty, "problems": problems],
                problems.isEmpty ? "The store is whole." : "The store is damaged.")
            if !problems.isEmpty { throw Failed() }
        },
    ]

    @MainActor private static func export(_ session: Session) async throws {
        let (arguments, store) = (session.arguments, try session.store)
        if let since = arguments["since"] { return try await exportChanges(since: since, session) }
        let ending = URL(filePath: arguments["output"] ?? "-").pathExtension.lowercased()
        let format =
            ExportFormat(
                rawValue: arguments["format"]
                    ?? (session.wantsJSON ? "jsonl" : ending == "zip" ? "xml" : ending))
            ?? .csv
        guard ending != "zip" || format == .xml else {
            throw UsageError("Only XML is written as a zip.")
        }
        guard !session.wantsJSON || arguments.has("output") else {
            throw UsageError(
                "An export is many JSON values. Use --format jsonl, or `genki samples TYPE --json`."
            )
        }
        let (types, filter) = try await session.ask {
            (
                try arguments.operands.map($0.type),
                try $0.filter(from: arguments["from"], to: arguments["to"])
            )
        }
        try await store.read { snapshot in
            try write(to: arguments["output"], isZip: ending == "zip") {
                try snapshot.export(
                    types.isEmpty ? nil : types, matching: filter, as: format, to: $0)
            }
        }
        if session.wantsJSON { try session.output.write(line: ["output": arguments["output"]]) }
    }

    @MainActor private static func exportChanges(since text: String, _ session: Session)
        async throws
    {
        let arguments = session.arguments
        guard arguments.operands.isEmpty, ["from", "to", "csv"].allSatisfy({ !arguments.has($0) }),
            arguments["format"] ?? "jsonl" == "jsonl"
        else {
            throw UsageError(
                "--since writes every change as JSON Lines, so it takes no types, range or other format."
            )
        }
        guard !session.wantsJSON || arguments.has("output") else {
            throw UsageError(
                "With --since, --json prints the next anchor, so the changes need --output FILE.")
        }
        let anchor =
            ["start", "0", ""].contains(text) ? nil : try usage { try Anchor(parsing: text) }
        let next = try await session.storeInItsOwnZone.read { snapshot in
            var next = try snapshot.latestAnchor()
            try write(to: arguments["output"], isZip: false) { output in
                next = try snapshot.exportChanges(since: anchor, output.write(line:))
                try output.flush()
            }
            return next
        }
        if session.wantsJSON {
            try session.output.write(line: ["anchor": next.description])
        } else {
            session.warn("Next time: genki export --since \(next)")
        }
    }

    /// A named file appears only once it is whole.
    private static func write(
        to path: String?, isZip: Bool, _ body: (BufferedOutput) throws -> Void
    ) throws {
        guard let path, path != "-" else { return try body(BufferedOutput(.standardOutput)) }
        guard !path.hasPrefix("/dev/") else { return try body(BufferedOutput(File(writing: path))) }
        try File.replace(path) { draft in
            let plain = isZip ? draft + ".xml" : draft
            defer { if isZip { unlink(plain) } }
            try body(BufferedOutput(File(writing: plain)))
            if isZip { try ExportZip.pack(xmlAt: plain, into: draft) }
        }
    }
}
