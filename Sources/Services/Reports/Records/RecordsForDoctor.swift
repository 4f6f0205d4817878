import GenkiStore
import JSONText
import Phrasing
import Wording

/// The part of the doctor's report that comes from health records.
package struct RecordsForDoctor: Sendable {
    /// A heading and its lines.
    package struct Part: Sendable {
        package let title: String
        package let lines: [String]
    }

    /// What a person names among the measures to have this part.
    package static let name = "records"
    /// Beside those that are outside their ranges, or that the lab remarked on.
    private static let mostOrdinaryResults = 15

    /// Allergies, medications and conditions count whenever they were recorded.
    private let standing: RecordOverview
    private let latestResults: [ClinicalEntry]
    private let recordings: [ECGEntry]
    private let doses: [DoseSummary]
    private let calendar: HealthCalendar

    /// - Parameter days: Those of the results and ECGs. Nil for the latest, however old.
    package init(
        _ records: RecordOverview, on days: ClosedRange<Day>?, doses: [DoseSummary],
        calendar: HealthCalendar
    ) {
        func isInPeriod(_ entry: some RecordEntry) -> Bool {
            guard let days else { return true }
            return entry.sample.recordDay(in: calendar).map(days.contains) == true
        }
        standing = records
        latestResults = records.tests(of: .lab).compactMap { $0.entries.last(where: isInPeriod) }
            .sorted(by: ClinicalEntry.isLater)
        recordings = records.recordings.filter(isInPeriod)
        self.doses = doses
        self.calendar = calendar
    }

    /// Only those that have lines.
    package var parts: [Part] {
        let parts = [
            Part(title: say("Allergies"), lines: standing.current(.allergy).map(line)),
            Part(
                title: say("Medications on record"),
                lines: standing.current(.medication).map(line)),
            Part(title: say("Doses logged"), lines: doses.map { "\($0.name): \($0.text)" }),
            Part(title: say("Conditions on record"), lines: standing.current(.condition).map(line)),
            Part(title: say("Latest lab results"), lines: resultLines),
            Part(title: say("ECGs, as the Watch classified them"), lines: recordingLines),
        ]
        return parts.filter { !$0.lines.isEmpty }
    }

    /// What does not fit is counted, so that the list does not look whole when it is not.
    private var resultLines: [String] {
        let notable = latestResults.filter(\.record.result.standsOut)
        let ordinary = latestResults.filter { !$0.record.result.standsOut }
        let shown = notable + ordinary.prefix(Self.mostOrdinaryResults)
        let more = latestResults.count - shown.count
        return shown.map(line) + (more > 0 ? [say("And \(more.grouped) more.")] : [])
    }

    private func line(for entry: ClinicalEntry) -> String {
        let record = entry.record
        let isLab = record.kind == .lab
        let remarks = [
            entry.dayText(in: calendar), record.untilPhrase,
            record.status == "active" ? nil : record.localStatus,
            isLab ? record.result.rangePhrase : record.note,
            isLab ? record.result.remark : nil,
        ].compactMap(\.self)
        let text = entry.sample.valueText.shortened
        return remarks.isEmpty
            ? text : "\(text) (\(remarks.map(\.shortened).joined(separator: "; ")))"
    }

    private var recordingLines: [String] {
        let byWords = Dictionary(grouping: recordings, by: \.sample.valueText)
        return byWords.sorted { $0.key < $1.key }.map { words, recordings in
            let last = calendar.day(of: recordings[0].sample.start).description
            return say("\(words): \(recordings.count.grouped), the latest on \(last)")
        }
    }
}

extension RecordsForDoctor: JSONRepresentable {
    package var json: JSON { .array(parts.map { ["title": $0.title, "lines": $0.lines] }) }
}

extension ClinicalResult {
    fileprivate var standsOut: Bool {
        let wordsForNormal = ["normal", "n", "negative"]
        return sideOfRange != nil || !wordsForNormal.contains(interpretation?.folded ?? "normal")
    }
}
