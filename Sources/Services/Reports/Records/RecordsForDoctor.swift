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
    private let ofPeriod: RecordOverview
    private let doses: [DoseSummary]
    private let calendar: HealthCalendar

    /// - Parameters:
    ///   - records: Oldest first.
    ///   - days: Those of the results and ECGs. Nil for the latest, however old.
    package init(
        _ records: [Sample], on days: ClosedRange<Day>?, doses: [DoseSummary],
        calendar: HealthCalendar
    ) {
        standing = RecordOverview(records)
        ofPeriod =
            days.map { days in
                RecordOverview(
                    records.filter { $0.recordDay(in: calendar).map(days.contains) == true })
            } ?? standing
        self.doses = doses
        self.calendar = calendar
    }

    init(asked: ClosedRange<Day>?, shown: ClosedRange<Day>, from snapshot: Snapshot) throws {
        let kinds: [ClinicalRecord.Kind] = [.allergy, .medication, .condition, .lab]
        let types = kinds.map(\.type) + ECGEntry.types
        let calendar = try snapshot.calendar()
        self.init(
            try snapshot.records(of: types, on: nil), on: asked,
            doses: DoseSummary.all(in: try snapshot.entries(on: shown), calendar: calendar),
            calendar: calendar)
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
        let latest = ofPeriod.tests(of: .lab).map(\.latest)
        let ordinary = latest.filter { !$0.record.result.standsOut }
        let shown =
            latest.filter(\.record.result.standsOut) + ordinary.prefix(Self.mostOrdinaryResults)
        let more = latest.count - shown.count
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
        let byWords = Dictionary(grouping: ofPeriod.recordings, by: \.sample.valueText)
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
