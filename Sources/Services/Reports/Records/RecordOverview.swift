import GenkiStore
import JSONText
import Wording

/// ECGs, hearing tests and providers' records, arranged as a person looks for them.
package struct RecordOverview: Sendable {
    /// Statuses of what no longer holds, or never did.
    private static let endedStatuses: Set<String> = [
        "inactive", "resolved", "remission", "refuted", "stopped", "completed", "cancelled",
        "not-taken", "not-done", "draft",
    ]

    package static let types = ECGEntry.types + AudiogramEntry.types + ClinicalEntry.types

    /// These are newest first.
    package let recordings: [ECGEntry]
    package let audiograms: [AudiogramEntry]
    package let tests: [TestHistory]
    private let clinical: [ClinicalRecord.Kind: [ClinicalEntry]]

    /// - Parameter records: Oldest first.
    package init(_ records: [Sample]) {
        let entries = records.compactMap(ClinicalEntry.init)
        recordings = records.compactMap(ECGEntry.init).reversed()
        audiograms = records.compactMap(AudiogramEntry.init).reversed()
        tests = TestHistory.all(in: entries)
        clinical = Dictionary(grouping: entries.reversed(), by: \.record.kind)
    }

    package init(from snapshot: Snapshot) throws {
        self.init(try snapshot.records(of: Self.types, on: nil))
    }

    package var isEmpty: Bool { recordings.isEmpty && audiograms.isEmpty && clinical.isEmpty }

    package func tests(of kind: ClinicalRecord.Kind) -> [TestHistory] {
        tests.filter { $0.latest.record.kind == kind }
    }

    /// Those that still hold come first.
    package func entries(of kind: ClinicalRecord.Kind) -> [ClinicalEntry] {
        current(kind) + clinical[kind, default: []].filter(Self.hasEnded)
    }

    /// Those that the provider does not say have ended.
    func current(_ kind: ClinicalRecord.Kind) -> [ClinicalEntry] {
        clinical[kind, default: []].filter { !Self.hasEnded($0) }
    }

    private static func hasEnded(_ entry: ClinicalEntry) -> Bool {
        entry.record.kind.canEnd && endedStatuses.contains(entry.record.status ?? "")
    }
}
