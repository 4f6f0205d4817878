import Exporters
import Fixtures
import Foundation
import GenkiExport
import GenkiImport
import JSONText
import Platform
import Testing

/// What the store promises of every sample, for health records.
struct RecordKeepingTests {
    private static let audiogram = """
        <Audiogram type="HKDataTypeIdentifierAudiogram" sourceName="Test" \
        startDate="2024-05-01 10:00:00 +0900" endDate="2024-05-01 10:00:00 +0900">
        <SensitivityPoint frequencyValue="500" frequencyUnit="Hz" leftEarValue="-5" \
        leftEarUnit="dBHL" leftEarMasked="YES" leftEarClampingRangeLowerBound="-5"/>
        <SensitivityPoint frequencyValue="250" frequencyUnit="Hz" rightEarValue="20.0452" \
        rightEarUnit="dBHL"/></Audiogram>
        """
    private static let oneOfEach = [
        export(body: audiogram), ecgFile(), labResult(name: "=<b>\"x\"").text,
        autoExport(stateOfMind: [moodEntry()], medications: [doseEntry("Taken")]),
    ]

    let store: HealthStore

    init() throws { store = try .test() }

    private func fill() async throws {
        for file in Self.oneOfEach { try await store.importing(file) }
    }

    private func values(in store: HealthStore) async throws -> [Double] {
        try await store.records().compactMap(\.clinicalRecord?.result.value).sorted()
    }

    private func version(_ number: Int, value: Double, _ more: JSON = [:]) -> String {
        labResult(value: value, more.appending(["meta": ["versionId": "\(number)"] as JSON])).text
    }

    @Test func `each kind is read, and importing it again adds nothing`() async throws {
        try await fill()
        let records = try await store.records()
        #expect(
            records.map(\.valueText) == [
                "Sinus Rhythm", "2 tones", "Slightly unpleasant", "Vitamin D: taken",
                "=<b>\"x\": 90 mg/dL",
            ])
        #expect(records[1].audiogram?.points.map { $0.thresholds[.left]?.isMasked } == [nil, true])
        #expect(records[2].stateOfMind?.associations == ["currentEvents"])
        for file in Self.oneOfEach { #expect(try await store.importing(file).records == 0) }
        #expect(try await store.records() == records)
        #expect(try await store.check() == [])
    }

    @Test(arguments: [nil] + ExportFormat.allCases)
    func `every export and a changes file bring them back whole`(format: ExportFormat?) async throws
    {
        try await fill()
        let folder = try Folder()
        let file = folder.url.appending(path: "export")
        if let format {
            try await store.read {
                try $0.export(
                    nil, matching: .all, as: format, to: BufferedOutput(File(writing: file.path)))
            }
        } else {
            try await store.changeFile().text.write(to: file, atomically: false, encoding: .utf8)
        }
        let other = try HealthStore.test()
        #expect(try await other.importFile(at: file).records == 5)
        #expect(try await other.records() == store.records())
        #expect(try await store.importFile(at: file).records == 0)
    }

    @Test(arguments: [false, true])
    func `the later version is shown in either order, and undoing it shows the other`(
        isReversed: Bool
    ) async throws {
        let files = [
            version(1, value: 90), version(2, value: 95, ["effectiveDateTime": "2024-05-02"]),
        ]
        for file in isReversed ? files.reversed() : files { try await store.importing(file) }
        #expect(try await values(in: store) == [95])
        try await store.undoImport(isReversed ? 1 : 2)
        #expect(try await values(in: store) == [90])
    }

    @Test func `without version numbers, a final result beats a preliminary one`() async throws {
        try await store.importing(labResult(value: 95).text)
        let report = try await store.importing(labResult(["status": "preliminary"]).text)
        #expect(report.records == 0 && report.hiddenRecords == 1)
        #expect(try await values(in: store) == [95])
    }

    @Test(arguments: ["status", "verificationStatus"])
    func `one entered in error hides every version, also in another store`(key: String) async throws
    {
        let other = try HealthStore.test()
        for each in [store, other] { try await each.importing(labResult().text) }
        try await store.importing(
            labResult(.object([.init(key, .string("entered-in-error"))])).text)
        try await other.importing(store.changeFile().text)
        try await store.importing(other.changeFile().text)
        #expect(try await values(in: store) == [])
        #expect(try await values(in: other) == [])
    }

    @Test func `a prescription that was stopped stays so when its older file comes`() async throws {
        for status in ["stopped", "active"] {
            try await store.importing(
                #"{"resourceType":"MedicationRequest","id":"1","status":"\#(status)"}"#)
        }
        #expect(try await store.records().map(\.clinicalRecord?.status) == ["stopped"])
    }

    @Test func `one id with nothing else in common is two records`() async throws {
        try await store.importing(labResult(["subject": nil]).text)
        try await store.importing(labResult(name: "Potassium", value: 4, ["subject": nil]).text)
        #expect(try await values(in: store) == [4, 90])
    }

    @Test func `a bare retraction hides a record, and erasing it does not bring that back`()
        async throws
    {
        try await store.importing(version(3, value: 90))
        try await store.importing(
            #"{"resourceType":"Observation","id":"1","status":"entered-in-error","issued":"2024-05-20"}"#
        )
        #expect(try await values(in: store) == [])
        try await store.erase(Erasure(from: at("2024-05-10")))
        #expect(try await values(in: store) == [])
    }

    @Test func `erasing by dates leaves a record that has none`() async throws {
        try await store.importing(
            [labResult(on: ""), labResult(id: "2", value: 1, on: "2010")].json.text)
        try await store.erase(Erasure(to: at("2015-01-01")))
        #expect(try await values(in: store) == [90])
    }

    @Test func `two doses that were taken together are two`() async throws {
        var evening = doseEntry("Taken", at: "21:00")
        evening["scheduledDate"] = .string("2024-05-01 20:00:00 +0900")
        for entry in [doseEntry("Taken", at: "21:00"), evening] {
            try await store.importing(autoExport(medications: [entry]))
        }
        #expect(try await store.records().count == 2)
    }

    @Test func `deleting a record takes its earlier versions, for good`() async throws {
        let files = [version(1, value: 90, ["comments": "first word"]), version(2, value: 95)]
        for file in files { try await store.importing(file) }
        try await store.delete(store.records().map(\.id))
        for file in files { try await store.importing(file) }
        #expect(try await store.records().isEmpty)
        #expect(try await !store.changeFile().text.contains("Glucose"))
    }

    @Test func `erasing leaves no byte of a record or its versions`() async throws {
        try await store.importing(version(1, value: 90, ["language": "only-in-resource"]))
        try await store.importing(version(2, value: 95))
        try await store.erase(Erasure(type: ClinicalRecord.Kind.lab.type))
        let bytes = try await store.bytes()
        for word in ["Glucose", "only-in-resource", "LabResult"] {
            #expect(bytes.range(of: Data(word.utf8)) == nil)
        }
    }

    @Test func `a dose that was taken later replaces its reminder, in either order`() async throws {
        for status in ["Not Interacted", "Taken", "Not Interacted"] {
            let entry = doseEntry(status, at: status == "Taken" ? "09:10" : "08:00")
            try await store.importing(
                autoExport(medications: [entry, doseEntry("Skipped", of: "Iron")]))
        }
        #expect(
            try await store.records().map(\.valueText) == ["Iron: skipped", "Vitamin D: taken"])
    }

    @Test func `permission to read everything does not reach them`() async throws {
        try await fill()
        let permissions: [Set<Permission>] = [
            [.readEverything], [.readRecords], [.read(.audiogram)],
        ]
        var counts: [Int] = []
        for (number, granted) in permissions.enumerated() {
            try await store.grant(granted, to: "app \(number)")
            let client = store.client(named: "app \(number)")
            counts.append(try await client.records().count)
            #expect(try await client.types().count == counts.last)
        }
        #expect(counts == [0, 5, 1])
    }

    @Test func `a phone's token cannot retract what the person imported`() async throws {
        try await store.importing(labResult().text)
        try await store.grant([.actAsPhone], to: "phone")
        try await store.client(named: "phone").importing(
            version(9, value: 90, ["status": "entered-in-error"]))
        #expect(try await values(in: store) == [90])
    }

    // MARK: - In an export

    private func exportFolder(
        on date: String, _ files: [String: String], providers: [String: String]
    )
        throws -> Folder
    {
        let folder = try Folder()
        let elements = providers.map { path, provider in
            #"<ClinicalRecord sourceName="\#(provider)" fhirVersion="4.0.1" resourceFilePath="/\#(path)"/>"#
        }
        let body = elements.joined() + Record(5, "10:00", "10:01").xml()
        for (path, text) in files.merging(
            ["export.xml": export(on: date, body: body)], uniquingKeysWith: +)
        {
            let url = folder.url.appending(path: path)
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            try text.write(to: url, atomically: false, encoding: .utf8)
        }
        return folder
    }

    @Test(arguments: ["", "export.xml"])
    func `a bad file is skipped and named, and the rest of the export imports`(named: String)
        async throws
    {
        let folder = try exportFolder(
            on: "2024-05-10",
            [
                "electrocardiograms/ecg_1.csv": ecgFile(), "electrocardiograms/ecg_2.csv": "Name",
                "clinical-records/a.json": labResult().text, "clinical-records/b.json": "{\"id\":",
            ],
            providers: [
                "clinical-records/a.json": "Clinic", "clinical-records/gone.json": "Clinic",
            ])
        let report = try await store.importFile(at: folder.url.appending(path: named))
        #expect(report.added == 1 && report.records == 2 && report.skipped == 2)
        #expect(report.notImported == ["records whose files are missing": 1])
        #expect(report.warnings.count { $0.contains(/(ecg_2.csv|b.json): skipped the file/) } == 2)
        #expect(try await store.records().map(\.source.name) == ["ECG", "Clinic"])
    }

    @Test func `two providers may use one id, and a later export removes neither`() async throws {
        let paths = ["a", "b", "c"].map { "clinical-records/\($0).json" }
        let first = try exportFolder(
            on: "2024-05-10", [paths[0]: labResult().text, paths[1]: labResult(value: 70).text],
            providers: [paths[0]: "North", paths[1]: "South"])
        let second = try exportFolder(
            on: "2024-05-20", [paths[2]: labResult(id: "2", value: 50).text],
            providers: [paths[2]: "North"])
        for folder in [first, second] { try await store.importFile(at: folder.url) }
        #expect(try await values(in: store) == [50, 70, 90])
    }
}
