import Foundation
import GenkiStore
import Reports

extension Page {
    static var records: Page {
        Page(
            routes: [
                .report("/records") { call, snapshot in
                    RecordsPage(overview: try call.site.records.value(in: snapshot))
                },
                .report("/records/{uuid}", make: RecordRoutes.page),
            ],
            specimens: [
                Specimen("records") { RecordsPage(overview: RecordOverview(try Fakes.records())) },
                Specimen("records-empty") { RecordsPage(overview: RecordOverview([])) },
                Specimen("record-ecg") { try RecordRoutes.page(of: Fakes.recording(), among: []) },
                Specimen("record-lab") {
                    try RecordRoutes.page(of: Fakes.labResults[0], among: Fakes.labResults)
                },
                Specimen("record-audiogram") {
                    try RecordRoutes.page(of: Fakes.audiogram, among: [])
                },
            ])
    }
}

private enum RecordRoutes {
    @Sendable static func page(_ call: Call, from snapshot: Snapshot) throws -> any View & Sendable
    {
        guard let sample = try snapshot.sample(UUID(sampleID: call.argument)) else {
            throw Problem(.notFound, "This record was deleted, or a later version took its place.")
        }
        guard sample.clinicalRecord == nil else {
            return ClinicalPage(
                report: try ClinicalReport(ofRecordWithID: sample.id, from: snapshot))
        }
        return try page(of: snapshot.withAttachment(sample), among: [])
    }

    static func page(of sample: Sample, among others: [Sample]) throws -> any View & Sendable {
        if let entry = ECGEntry(sample) { return ECGPage(entry: entry) }
        if let entry = AudiogramEntry(sample) { return AudiogramPage(entry: entry) }
        guard let entry = ClinicalEntry(sample) else {
            throw Problem(.notFound, "There is no such address.")
        }
        let others = others.compactMap(ClinicalEntry.init)
        return ClinicalPage(report: ClinicalReport(entry, among: others, calendar: .utc))
    }
}
