import CommandTable
import Foundation
import GenkiStore
import JSONText
import Phrasing
import Reports
import Wording

@MainActor
enum ECGCommand {
    static let all: [Command<Action>] = [
        Command(
            "ecg [ID]", "List electrocardiograms, or show one; --json and --csv have its voltages",
            options: [.from, .to, .csv], examples: ["ecg", "ecg --from 2024 --json"], run: run)
    ]

    private static func run(_ session: Session) async throws {
        if let text = session.arguments.operand(0) {
            try await show(session.id(text), session)
        } else {
            try await list(session)
        }
    }

    private static func list(_ session: Session) async throws {
        let listing = try await session.records(of: ECGEntry.self)
        try session.output.list(
            listing, empty: "There are no ECGs. They come with a Watch owner's export.",
            columns: [
                Column { listing.calendar.shortText($0.sample.start) },
                Column("The Watch's classification", text: \.sample.valueText),
                Column(toCopy: "ID") { $0.sample.id.shortText },
            ])
    }

    private static func show(_ id: UUID, _ session: Session) async throws {
        let (entry, calendar) = try await session.store.read { snapshot in
            try (snapshot.entry(ECGEntry.self, withID: id), snapshot.calendar())
        }
        let output = session.output
        switch output.format {
        case .json:
            try output.print(json: entry.jsonWithVoltages(in: calendar))
        case .csv:
            try output.print(csvRow: [.string("seconds"), .string("microvolts")])
            for (index, microvolts) in entry.microvolts.enumerated() {
                let seconds = Double(index) / entry.recording.sampleRate
                try output.print(csvRow: [.number(seconds), .number(microvolts)])
            }
        case .text:
            try output.print(title: "ECG, \(calendar.shortText(entry.sample.start))")
            try output.print(paragraphs: facts(of: entry.recording))
            try output.print(hint: Electrocardiogram.caution)
            try output.print(hint: "`genki serve` draws and prints it, at /records/\(id.text)")
        }
    }

    private static func facts(of recording: Electrocardiogram) -> [String] {
        let length = "\(recording.duration.fixed()) s at \(recording.sampleRate.shortestText) Hz"
        return [
            recording.classification.map { "The Watch's classification: \($0)" },
            recording.averageHeartRate.map { "Average heart rate: \($0.fixed())/min" },
            recording.symptoms.map { "Symptoms: \($0)" },
            "\(length), \(recording.pointCount.counted("point"))",
        ].compactMap(\.self)
    }
}

extension Session {
    /// Those of `--from` and `--to`. A table for people is cut to a screenful.
    func records<Entry: RecordEntry>(of kind: Entry.Type) async throws -> Listing<Entry> {
        let range = arguments.range
        let listing = try await ask { try $0.recordListing(of: Entry.self, in: range) }
        return ListCommands.shortened(listing, self)
    }
}
