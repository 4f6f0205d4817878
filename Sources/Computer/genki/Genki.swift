import CommandTable
import Console
import Foundation
import GenkiStore
import Platform

typealias Action = @MainActor @Sendable (Session) async throws -> Void

/// The command has said what went wrong; only the exit status is left.
struct Failed: Error {}

@main
enum Genki {
    static let version = "1.0.0"

    static let program = Program<Action>(
        name: "genki", version: version,
        summary: "your Apple Health history on your own computer, counted once",
        commonOptions: [
            Option(
                "data", "DIR", "The store's folder. Default: $GENKI_DATA, else $XDG_DATA_HOME/genki"
            ),
            Option("tz", "ZONE", "Count days in this time zone, for this command only"),
            Option(flag: "json", "Print one JSON value and nothing else"),
        ],
        sections: [
            ("Bring data in", ImportCommands.all),
            (
                "Ask",
                [Overview.command, StatsCommand.command] + ListCommands.all + [RouteCommand.command]
            ),
            ("Apps", WalkCommands.all + CaffeineCommands.all + ServerCommands.all),
            ("Change", SampleCommands.all + ConfigCommands.all + ClientCommands.all),
            ("Keep", KeepingCommands.all), ("Set up", ShellCommands.all),
        ],
        notes: [
            "TYPE is Apple's identifier, its Swift name (stepCount) or a common word (steps, weight).",
            "M is a moment: 2024-05-01, 2024-05-01T08:30, 08:30, today, yesterday, or a time ago (7d, 3h, 30m).\n--from is included. --to includes a bare date's day, and excludes a time.",
            "Exit status: 0 done, 1 failed, 2 wrong usage.",
        ])

    static func main() async {
        Signals.ignoreClosedPipesAndFileLimits()
        var session: Session?
        var status: Int32 = 0
        do {
            switch try program.parse(Array(CommandLine.arguments.dropFirst())) {
            case .print(let text): try File.standardOutput.write(text + "\n")
            case .run(let command, let arguments):
                let started = try Session(arguments)
                session = started
                try await command.action(started)
                try started.output.flush()
            }
        } catch {
            try? session?.output.flush()
            status = report(error)
        }
        await session?.close()
        exit(status)
    }

    private static func report(_ error: any Error) -> Int32 {
        if error is ClosedPipe { return 0 }
        let text = error is CancellationError ? "Interrupted. Nothing was changed." : "\(error)"
        if !(error is Failed) { try? File.standardError.write("genki: \(text.printable)\n") }
        return error is UsageError ? 2 : 1
    }
}
