import CommandTable
import Exporters
import Foundation
import GenkiExport
import GenkiStore
import JSONText
import Platform
import Reports

@MainActor
enum ExportCommand {
    static let all: [Command<Action>] = [
        Command(
            "export [TYPE...]",
            "Write your data as CSV, JSON Lines or Apple's XML; or changes for another store",
            options: [
                .from, .to,
                Option(
                    "format", choices: ExportFormat.allCases.map(\.rawValue),
                    "Default: by the output's name, else csv"),
                Option(
                    "output", "FILE", letter: "o",
                    "Default: standard output. A name in .zip gives an export.zip"),
                Option(
                    "since", "ANCHOR", "Changes after this anchor, deletions too; `start` for all"),
                Option(
                    flag: "daily", "A de-duplicated row for each day and measure, as CSV"),
                Option("person", "ID", "With --daily, whose days they are. Default: a random ID"),
                .csv,
            ],
            examples: [
                "export steps --from 2024-01-01 > steps.csv", "export -o export.zip",
                "export --since start | ssh server genki import -",
                "export --daily --person P017 -o P017.csv",
            ],
            run: run)
    ]

    private static let wordsForStart = ["start", "0", ""]

    private static func run(_ session: Session) async throws {
        if session.arguments.hasAny("daily", "person") {
            try await exportDays(session)
        } else if let since = session.arguments["since"] {
            try await exportChanges(since: since, session)
        } else {
            try await exportSamples(session)
        }
    }

    private static func exportSamples(_ session: Session) async throws {
        let arguments = session.arguments
        let destination = Destination(path: arguments["output"])
        let format = format(for: destination, session)
        guard !destination.isZip || format == .xml else {
            throw UsageError("Only XML is written as a zip.")
        }
        guard session.output.format != .json || arguments.has("output") else {
            throw UsageError(
                "An export is many JSON values. Use --format jsonl, or `genki samples TYPE --json`."
            )
        }
        let types = try await session.ask { try arguments.operands.map($0.type(named:)) }
        let filter = try await session.ask { try arguments.range.filter(in: $0) }
        try await session.store.read { snapshot in
            try destination.write(zipped: destination.isZip) { output, files in
                try snapshot.export(
                    types.isEmpty ? nil : types, matching: filter, as: format, to: output,
                    files: files)
            }
        }
        if session.output.format == .json {
            try session.output.print(json: ["output": arguments["output"]])
        }
    }

    private static func exportDays(_ session: Session) async throws {
        let arguments = session.arguments
        let destination = Destination(path: arguments["output"])
        guard arguments.has("daily") else { throw UsageError("--person goes with --daily.") }
        guard !arguments.has("since"), format(for: destination, session) == .csv else {
            throw UsageError("--daily writes CSV, so it takes no other format and no --since.")
        }
        let table = try await session.ask { snapshot in
            try DailyTable(
                of: arguments["person"], measuresNamed: arguments.operands, in: arguments.range,
                from: snapshot)
        }
        try destination.write(zipped: false) { output, _ in
            try output.write(CSV.line(DailyTable.header))
            try table.forEachRow { try output.write(CSV.line($0)) }
            try output.flush()
        }
    }

    private static func format(for destination: Destination, _ session: Session) -> ExportFormat {
        if let format = session.arguments["format"].flatMap(ExportFormat.init) { return format }
        if session.output.format == .json { return .jsonl }
        if destination.isZip { return .xml }
        return ExportFormat(rawValue: destination.ending) ?? .csv
    }

    private static func exportChanges(since text: String, _ session: Session) async throws {
        let arguments = session.arguments
        let isJSONLines = arguments["format"] == nil || arguments["format"] == "jsonl"
        guard isJSONLines, arguments.operands.isEmpty, !arguments.hasAny("from", "to", "csv") else {
            throw UsageError(
                """
                --since writes every change as JSON Lines, \
                so it takes no types, range or other format.
                """)
        }
        guard session.output.format != .json || arguments.has("output") else {
            throw UsageError(
                "With --since, --json prints the next anchor, so the changes need --output FILE.")
        }
        let anchor =
            wordsForStart.contains(text) ? nil : try checkingUsage { try Anchor(parsing: text) }
        let next = try await session.storeInItsOwnZone.read { snapshot in
            try Destination(path: arguments["output"]).write(zipped: false) { output, _ in
                _ = try snapshot.exportChanges(since: anchor, output.write(bytes:))
                try output.flush()
            }
            return try snapshot.latestAnchor()
        }
        if session.output.format == .json {
            try session.output.print(json: ["anchor": next.description])
        } else {
            session.output.remark("Next time: genki export --since \(next)")
        }
    }
}

/// Where an export goes.
private struct Destination {
    /// Nil or `-` for standard output.
    let path: String?

    var ending: String { URL(filePath: path ?? "-").pathExtension.lowercased() }
    var isZip: Bool { ending == "zip" }

    /// A named file appears only once it is whole.
    func write(zipped: Bool, _ fill: (BufferedOutput, SideFiles?) throws -> Void) throws {
        func write(to file: File) throws { try fill(BufferedOutput(file), nil) }

        guard let path, path != "-" else { return try write(to: .standardOutput) }
        // A device cannot be replaced by a file.
        guard !path.hasPrefix("/dev/") else { return try write(to: File(writing: path)) }
        try File.replace(path) { draft in
            guard zipped else { return try write(to: File(writing: draft)) }
            let xml = try DeflatedFile(in: URL(filePath: draft).deletingLastPathComponent().path)
            let files = SideFiles(prefix: draft)
            try fill(BufferedOutput(xml), files)
            try ExportZip.pack(xml, with: files, into: draft)
        }
    }
}
