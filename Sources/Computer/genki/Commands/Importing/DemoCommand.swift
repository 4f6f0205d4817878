import CommandTable
import DemoData
import Foundation
import GenkiStore
import JSONText
import Platform

@MainActor
enum DemoCommand {
    private static let standardDays = 750
    private static let allowedDays = 1...20_000

    static let all: [Command<Action>] = [
        Command(
            "demo", "Fill a store of its own with two made-up years",
            options: [Option("days", "N", "How many days. Default: \(standardDays)")],
            examples: ["demo", "demo --data /tmp/genki-demo"], run: run)
    ]

    private static func run(_ session: Session) async throws {
        let days = try session.arguments.integer("days", in: allowedDays) ?? standardDays
        let wasFolderChosen =
            session.arguments.has("data") || environmentVariable("GENKI_DATA") != nil
        if !wasFolderChosen {
            session.folder = session.folder.deletingLastPathComponent().appending(
                path: "genki-demo")
        }
        let report = try await DemoData.fill(session.storeInItsOwnZone, days: days)
        let folder = session.folder.path
        try session.output.reply(
            json: report.json.appending(["folder": folder]),
            text: """
                Made-up data is in \(folder). Try:
                  genki --data \(folder)
                  genki --data \(folder) today
                  genki --data \(folder) walk
                """)
    }
}
