import CommandTable
import Foundation
import GenkiStore
import Phrasing
import Reports
import Wording

@MainActor
enum ClinicalCommand {
    static let all: [Command<Action>] = [
        Command(
            "records [ID]",
            "List lab results and other clinical records, or show one with its test's history",
            options: [
                Option(
                    "kind", choices: ClinicalRecord.Kind.allCases.map(\.rawValue),
                    "Only records of this kind"),
                Option("name", "TEXT", "Only those with this in their name, or this LOINC code"),
                Option(flag: "resource", "Print one record's FHIR resource as it came"),
                .from, .to, .csv,
            ],
            examples: ["records --kind lab --name cholesterol", "records --json"], run: run)
    ]

    private static func run(_ session: Session) async throws {
        if let text = session.arguments.operand(0) {
            try await show(session.id(text), session)
        } else if session.arguments.has("resource") {
            throw UsageError("--resource needs the ID of a record.")
        } else {
            try await list(session)
        }
    }

    private static func list(_ session: Session) async throws {
        let arguments = session.arguments
        let listing = try await session.ask {
            try $0.clinicalListing(
                kind: arguments["kind"], named: arguments["name"], in: arguments.range)
        }
        let isNarrowed = arguments.hasAny("kind", "name", "from", "to")
        try session.output.list(
            ListCommands.shortened(listing, session),
            empty: isNarrowed
                ? "No clinical record matches that."
                : "There are no clinical records. They come with an export, or as FHIR files.",
            columns: columns(in: listing.calendar))
    }

    private static func show(_ id: UUID, _ session: Session) async throws {
        let report = try await session.store.read {
            try ClinicalReport(ofRecordWithID: id, from: $0)
        }
        let output = session.output
        let entry = report.entry
        guard !session.arguments.has("resource") else {
            return try output.write(entry.resourceText + "\n")
        }
        let history = Listing(report.history?.entries ?? [entry], calendar: report.calendar)
        guard output.format != .csv else { return try output.list(history, columns: []) }
        try output.show(report) { output in
            try output.print(title: entry.record.name)
            let facts = [entry.record.resultText, entry.record.note, entry.sample.source.name]
            try output.print(paragraphs: facts.compactMap(\.self))
            try output.print()
            try output.list(history, columns: columns(in: report.calendar))
        }
    }

    private static func columns(in calendar: HealthCalendar) -> [Column<ClinicalEntry>] {
        [
            Column("Date") { $0.dayText(in: calendar) ?? noValue },
            Column("Kind") { $0.record.kind.rawValue },
            Column("Record", text: \.sample.valueText.shortened),
            Column { entry in
                let result = entry.record.result
                return [
                    result.rangePhrase, result.remark, entry.record.localStatus,
                    entry.record.untilPhrase,
                ]
                .compactMap(\.self).joined(separator: "; ")
            },
            Column(toCopy: "ID") { $0.sample.id.shortText },
        ]
    }
}
