import CommandTable
import GenkiStore
import Insights
import Phrasing
import Reports
import Wording

/// What a person logs or tests themselves.
@MainActor
enum DiaryCommands {
    static let all: [Command<Action>] = [
        Command(
            "mood", "List states of mind; the valence runs from -1 to 1",
            options: [.from, .to, .csv], examples: ["mood --from 30d"], run: mood),
        Command(
            "doses", "List medication doses", options: [.from, .to, .csv],
            examples: ["doses --from 7d"], run: doses),
        Command(
            "audiograms", "List hearing tests", options: [.from, .to, .csv],
            examples: ["audiograms"], run: audiograms),
        Command(
            "symptoms", "Count the days with each symptom. Default: a year", options: [.from, .to],
            examples: ["symptoms --from 2024"], run: symptoms),
        Command(
            "cycles", "List menstrual cycles as they were logged. Default: a year",
            options: [.from, .to], examples: ["cycles"], run: cycles),
    ]

    private static func mood(_ session: Session) async throws {
        let listing = try await session.records(of: MoodEntry.self)
        try session.output.list(
            listing, empty: "There are no states of mind. They come from a phone app.",
            columns: [
                Column { listing.calendar.shortText($0.sample.start) },
                Column(number: "Valence") { $0.state.valence.fixed(2) },
                Column(text: \.sample.valueText),
                Column("Feelings") { $0.state.labels.joined(separator: ", ") },
                Column("About") { $0.state.associations.joined(separator: ", ") },
            ])
    }

    private static func doses(_ session: Session) async throws {
        let listing = try await session.records(of: DoseEntry.self)
        try session.output.list(
            listing, empty: "There are no doses. They come from Health Auto Export.",
            columns: [
                Column { listing.calendar.shortText($0.sample.start) },
                Column("Medication", text: \.dose.name),
                Column { $0.dose.status.rawValue.spelledOut },
                Column(number: "Amount") { $0.amountTaken?.shortestText ?? noValue },
            ])
    }

    private static func audiograms(_ session: Session) async throws {
        let listing = try await session.records(of: AudiogramEntry.self)
        func column(_ title: String, _ ear: Audiogram.Ear) -> Column<AudiogramEntry> {
            Column("\(title), Hz:dBHL") { entry in
                let levels = entry.audiogram.points.compactMap { point in
                    point.thresholds[ear].map {
                        "\(point.frequency.shortestText):\($0.level.fixed())"
                    }
                }
                return levels.joined(separator: " ")
            }
        }
        try session.output.list(
            listing, empty: "There are no hearing tests.",
            columns: [
                Column { listing.calendar.shortText($0.sample.start) },
                column("Left", .left), column("Right", .right),
                Column(toCopy: "ID") { $0.sample.id.shortText },
            ])
    }

    private static func symptoms(_ session: Session) async throws {
        let range = session.arguments.range
        let report = try await session.ask { try SymptomsReport(in: range, from: $0) }
        try session.output.show(report) { output in
            try output.print(title: "Symptoms, \(report.days.text)")
            guard !report.symptoms.isEmpty else { return try output.print("None were logged.") }
            try output.print(
                Table(
                    report.symptoms,
                    columns: [
                        Column { $0.type.title },
                        Column(number: "Days") { $0.severities.count.grouped },
                        Column(number: "Moderate") { $0.days(with: .moderate).grouped },
                        Column(number: "Severe") { $0.days(with: .severe).grouped },
                        Column("Last") { $0.lastDay?.description ?? noValue },
                    ]))
        }
    }

    private static func cycles(_ session: Session) async throws {
        let range = session.arguments.range
        let report = try await session.ask { try CycleReport(in: range, from: $0) }
        try session.output.show(report) { output in
            try output.print(title: "Cycles, \(report.days.text)")
            guard !report.cycles.isEmpty else { return try output.print("None were logged.") }
            try output.print(
                Table(
                    report.cycles,
                    columns: [
                        Column("Began") { $0.start.withWeekday },
                        Column(number: "Period, days") { $0.periodLength.grouped },
                        Column(number: "Cycle, days") { $0.length?.grouped ?? noValue },
                    ]))
            try output.print(hint: CycleReport.method)
        }
    }
}
