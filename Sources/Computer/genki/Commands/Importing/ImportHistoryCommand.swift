import CommandTable
import GenkiStore
import JSONText
import Reports
import Walk
import WalkStorage
import Wording

@MainActor
enum ImportHistoryCommand {
    static let all: [Command<Action>] = [
        Command(
            "imports", "List every import, or take one back",
            options: [
                Option("undo", "NUMBER", "Undo this import; `last` is the latest that stands"),
                Option(flag: "all", "A line for each of a phone's syncs, as --json and --csv have"),
                .csv,
            ],
            examples: ["imports", "imports --undo 3"], run: run)
    ]

    private static func run(_ session: Session) async throws {
        let imports = try await session.store.read { try $0.importListing() }
        if let text = session.arguments["undo"] {
            return try await undo(number(text, among: imports.rows), session)
        }
        guard session.output.format == .text, !imports.rows.isEmpty else {
            return try session.output.list(
                imports, empty: "Nothing has been imported yet.", columns: [])
        }
        let groups =
            session.arguments.has("all")
            ? imports.rows.map { ImportGroup($0) } : ImportGroup.all(imports.rows)
        let table = Table(
            groups,
            columns: [
                Column(number: "#") { String($0.latest.number) },
                Column("When") { imports.calendar.shortText($0.latest.date) },
                Column(number: "Added") { $0.added.grouped },
                Column(number: "Existing") { $0.existing.grouped },
                Column("Kind") { $0.latest.format },
                Column("File") { name(of: $0) },
            ])
        try session.output.print(table)
    }

    private nonisolated static func name(of group: ImportGroup) -> String {
        var name = group.latest.file
        if group.count > 1, let sender = group.latest.sender {
            name = "\(group.count.grouped) syncs from \(sender)"
        }
        return group.isUndone ? "\(name) (undone)" : name
    }

    private static func number(_ text: String, among imports: [ImportRecord]) throws -> Int {
        if let number = Int(text) { return number }
        guard text == "last" else { throw UsageError("--undo takes an import's number or `last`.") }
        guard let last = imports.last(where: \.canBeUndone) else {
            throw HealthError(.notFound, "There is no import to undo.", remedy: .listImports)
        }
        return last.number
    }

    private static func undo(_ number: Int, _ session: Session) async throws {
        let counts = try await session.store.undoImport(number)
        // Loading Walk takes back the coins that the import had earned.
        _ = try await WalkModel.loaded(from: session.storeInItsOwnZone)
        try session.output.reply(
            json: ["undone": number, "removed": counts.removed, "restored": counts.restored],
            text: """
                Undid import \(number): \(counts.removed.counted("sample")) went \
                and \(counts.restored.grouped) came back.
                """)
    }
}
