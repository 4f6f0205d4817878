import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Reports

/// What `genki ecg`, `genki records` and their kin print. A token needs `records` for most.
@MainActor
enum RecordsAPI {
    private static let range: [Parameter] = [.from, .to, .timeZone]
    private nonisolated static let entryLimit = 20_000

    static let routes: [Route] = [
        list(ECGEntry.self, at: "ecg", id: "listECGs", "Electrocardiograms", answer: "ECGs"),
        .query(
            "ecg/{uuid}",
            Operation(
                id: "getECG", summary: "An electrocardiogram with its voltages",
                parameters: [.timeZone], answer: "ECG")
        ) { call, snapshot in
            try snapshot.entry(ECGEntry.self, withID: UUID(sampleID: call.argument))
                .jsonWithVoltages(in: snapshot.calendar())
        },
        .query(
            "records",
            Operation(
                id: "listRecords", summary: "Lab results and other clinical records",
                parameters: range + [
                    Parameter(
                        name: "kind", help: "Default: all",
                        choices: ClinicalRecord.Kind.allCases.map(\.rawValue)),
                    Parameter(name: "name", help: "A part of the name, or a LOINC code"),
                ],
                answer: "Records")
        ) { call, snapshot in
            let request = call.request
            try checkSize(of: ClinicalEntry.types, in: request.range, snapshot)
            return try snapshot.clinicalListing(
                kind: request.given("kind"), named: request.given("name"), in: request.range
            ).json
        },
        .query(
            "records/{uuid}",
            Operation(
                id: "getRecord", summary: "A clinical record, its resource and its test's history",
                parameters: [.timeZone], answer: "Record")
        ) { call, snapshot in
            try ClinicalReport(ofRecordWithID: UUID(sampleID: call.argument), from: snapshot).json
        },
        list(MoodEntry.self, at: "mood", id: "listMoods", "States of mind", answer: "Moods"),
        list(DoseEntry.self, at: "doses", id: "listDoses", "Medication doses", answer: "Doses"),
        list(
            AudiogramEntry.self, at: "audiograms", id: "listAudiograms", "Hearing tests",
            answer: "Audiograms"),
        .query(
            "symptoms",
            Operation(
                id: "getSymptoms", summary: "The days with each symptom", parameters: range,
                answer: "Symptoms")
        ) { call, snapshot in
            try SymptomsReport(in: call.request.range, from: snapshot).json
        },
        .query(
            "cycles",
            Operation(
                id: "getCycles", summary: "Menstrual cycles as they were logged", parameters: range,
                answer: "Cycles")
        ) { call, snapshot in
            try CycleReport(in: call.request.range, from: snapshot).json
        },
    ]

    private static func list<Entry: RecordEntry>(
        _: Entry.Type, at path: String, id: String, _ summary: String, answer: String
    ) -> Route {
        .query(path, Operation(id: id, summary: summary, parameters: range, answer: answer)) {
            call, snapshot in
            try checkSize(of: Entry.types, in: call.request.range, snapshot)
            return try snapshot.recordListing(of: Entry.self, in: call.request.range).json
        }
    }

    private nonisolated static func checkSize(
        of types: [SampleType], in range: TypedRange, _ snapshot: Snapshot
    ) throws {
        let filter = try range.filter(in: snapshot)
        let count = try types.map { try snapshot.count(of: $0, matching: filter) }.reduce(0, +)
        guard count <= entryLimit else { throw Problem.tooLarge("\(entryLimit) records") }
    }
}
