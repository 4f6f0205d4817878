import CommandTable
import Console
import Foundation
import HealthCore
import Platform

typealias Action = @MainActor @Sendable (Session) async throws -> Void

@main @MainActor
enum Genki {

    static let program = Program<Action>(
        name: "genki", version: Release.version,
        summary: "your Apple Health history on your own computer, counted once",
        commonOptions: [
            Option(
                "data", "DIR", "The store's folder. Default: $GENKI_DATA, else $XDG_DATA_HOME/genki"
            ),
            Option("tz", "ZONE", "Count days in this time zone, for this command only"),
            Option(flag: "json", "Print one JSON value and nothing else"),
        ],
        sections: [
            .init("Bring data in", ImportCommand.all, ImportHistoryCommand.all, DemoCommand.all),
            .init(
                "Ask", WeekCommand.all, StatsCommand.all, SamplesCommand.all, ListCommands.all,
                WorkoutCommands.all, RouteCommand.all),
            .init(
                "Understand", DayCommands.all, MeasureCommands.all, QuestionCommands.all,
                ReviewCommands.all, AssistantCommand.all),
            .init("Health records", ECGCommand.all, ClinicalCommand.all, DiaryCommands.all),
            .init(
                "Apps", WalkCommands.all, CoinCommands.all, MenuCommands.all, CaffeineCommands.all,
                ServeCommand.all,
                TokenCommands.all),
            .init(
                "Change", EditCommands.all, EraseCommand.all, WatchCommand.all, ConfigCommands.all,
                ClientCommands.all
            ),
            .init("Keep", ExportCommand.all, BackupCommands.all),
            .init("Set up", ShellCommands.all),
        ],
        notes: [
            """
            TYPE is Apple's identifier, its Swift name (stepCount) or a common word \
            (steps, weight).
            """,
            """
            MEASURE is a TYPE, or one of sleep, timeInBed, deepSleep, remSleep, bedtime, waking, \
            caffeineAtBedtime and workoutMinutes.
            """,
            """
            M is a moment: 2024-05-01, 2024-05-01T08:30, 08:30, today, yesterday, \
            or a time ago (7d, 3h, 30m).
            --from is included. --to includes a bare date's day, and excludes a time. \
            Both also take a year or a month: 2025, 2025-06.
            """,
            "Exit status: 0 done, 1 failed, 2 wrong usage.",
        ])

    static func main() async {
        Signals.ignoreClosedPipesAndFileLimits()
        Signals.cleanUpWhenStopped()
        var status = ExitStatus.done
        do {
            switch try program.parse(Array(CommandLine.arguments.dropFirst())) {
            case .print(let text):
                try File.standardOutput.write(text + "\n")
            case .run(let command, let arguments):
                try await Session(arguments).run(command.action)
            }
        } catch {
            status = report(error)
        }
        exit(status.rawValue)
    }

    private static func report(_ error: any Error) -> ExitStatus {
        if error is ClosedPipe { return .done }
        if error is AlreadyReported { return .failed }
        try? File.standardError.write("genki: \(error.terminalText.printable)\n")
        return error is UsageError ? .wrongUsage : .failed
    }
}
