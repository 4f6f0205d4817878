import CommandTable
import Foundation
import GenkiStore
import JSONText

@MainActor
enum BackupCommands {
    static let all: [Command<Action>] = [
        Command(
            "backup FILE", "Copy the whole store to one file, also while it is in use",
            examples: ["backup ~/genki-backup.sqlite"], run: backUp),
        Command(
            "restore FILE",
            "Put a backup in the store's place; the former contents are kept beside it",
            examples: ["restore ~/genki-backup.sqlite"], run: restore),
        Command(
            "check", "Read the whole store and say whether it is whole",
            options: [Option(flag: "repair", "First work out the daily figures again")],
            examples: ["check"], run: check),
    ]

    private static func backUp(_ session: Session) async throws {
        let path = session.arguments.operands[0]
        let folder = session.folder.path
        // A mistyped folder must not put an empty store in the place of a good backup.
        guard StoreFiles.exist(in: folder) || !FileManager.default.fileExists(atPath: path) else {
            throw HealthError(
                .notFound, "There is no store in \(folder), so \(path) was left as it is.")
        }
        try await session.store.backUp(to: URL(filePath: path))
        try session.output.reply(json: ["backup": path], text: "The store is backed up in \(path).")
    }

    private static func restore(_ session: Session) async throws {
        let path = session.arguments.operands[0]
        let result = try await HealthStore.restoreAndReport(URL(filePath: path), to: session.folder)
        var text = "Restored."
        if let former = result.formerPath {
            text += " What the store held before is in \(former)."
        }
        try session.output.reply(
            json: [
                "restored": path, "former": result.formerPath,
                "keysFromBackup": result.keysFromBackup,
            ],
            text: text)
        guard !result.keysFromBackup.isEmpty else { return }
        let names = result.keysFromBackup.joined(separator: ", ")
        session.output.remark(
            """
            The backup's tokens and clients work here: \(names). \
            If you revoked any of them after it was made, revoke it again.
            """)
    }

    private static func check(_ session: Session) async throws {
        let store = try session.storeInItsOwnZone
        if session.arguments.has("repair") {
            try await store.rebuildTallies()
        }
        let problems = try await store.problems().map(\.terminalText)
        for problem in problems {
            session.output.remark("genki: \(session.folder.path): \(problem)")
        }
        try session.output.reply(
            json: ["whole": problems.isEmpty, "problems": problems],
            text: problems.isEmpty ? "The store is whole." : "The store is damaged.")
        if !problems.isEmpty { throw AlreadyReported() }
    }
}
