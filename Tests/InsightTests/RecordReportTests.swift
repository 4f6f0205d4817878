import Fixtures
import Foundation
import GenkiStore
import Insights
import JSONText
import Reports
import Testing

struct RecordReportTests {
    let store: HealthStore

    init() throws { store = try .test() }

    private func tests(of resources: [JSON]) async throws -> [TestHistory] {
        try await store.importing(resources.json.text)
        return try await store.read { try RecordOverview(from: $0).tests }
    }

    @Test func `results share an axis only where their units convert`() async throws {
        let range: JSON = ["referenceRange": [["text": "0.7-1"] as JSON]]
        let tests = try await tests(of: [
            labResult(id: "1", value: 5.5, unit: "mmol/L", on: "2020"),
            labResult(id: "2", value: 0.8, unit: "g/L", on: "2021", range),
            labResult(id: "3", value: 85, unit: "mg/dl", on: "2022"),
            labResult(id: "4", on: "2023", ["valueQuantity": nil, "valueString": "<5"]),
            labResult(id: "5", value: 90, on: "2024"),
        ])
        let series = try #require(tests.first).series
        #expect(tests.map(\.entries.count) == [5] && series.map(\.unit) == ["mg/dL", "mmol/L"])
        #expect(series.map { $0.points.map(\.value) } == [[80, 85, 90], [5.5]])
        #expect(series[0].points[0].high == 100 && series[0].hasConvertedPoints)
    }

    @Test func `a test is known by its code, and by its name where it has none`() async throws {
        func code(_ loinc: String, _ name: String) -> JSON {
            ["code": concept(code: loinc, system: "http://loinc.org", display: name)]
        }
        let tests = try await tests(of: [
            labResult(id: "1", on: "2020", code("2345-7", "GLUCOSE")),
            labResult(id: "2", on: "2021", code("2345-7", "Blood sugar")),
            labResult(id: "3", on: "2022"),
            labResult(id: "4", on: "2023", ["code": nil]),
            labResult(id: "5", on: "2024", ["code": nil]),
        ])
        #expect(tests.map(\.entries.count) == [1, 1, 3])
    }

    @Test(arguments: ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
    func `a result with only a day is on that day in every zone`(zone: String) async throws {
        let resources = ["2024-05-01", "2024-05", ""].map { labResult(id: "a\($0)", on: $0) }
        try await store.importing(resources.json.text)
        let counts = try await store.counting(daysIn: TimeZone(named: zone)).read { snapshot in
            try ["2024-04-30", "2024-05-01", "2024-05-02", "2001-01-01"].map {
                try DayReport(on: $0, from: snapshot).records.count
            }
        }
        #expect(counts == [0, 1, 0, 0])
    }

    @Test func `mood and doses taken are measures, and other records are not`() async throws {
        let moods = [moodEntry(-0.4), moodEntry(0.8, at: "2024-05-01T10:00:00Z")]
        let doses = [
            doseEntry("Taken"), doseEntry("Taken", of: "Iron"),
            doseEntry("Skipped", on: mayDay + 2),
        ]
        try await store.importing(autoExport(stateOfMind: moods, medications: doses))
        try await store.importing(ecgFile())
        let values = try await store.read { snapshot in
            let source = try StoredMeasures(snapshot)
            #expect(throws: HealthError.self) { try source.measure(named: "ecg") }
            return try source.measures().map {
                try source.history(of: $0, on: mayDay.month).all.values
            }
        }
        #expect(values == [[0.2], [2, 0, 0]])
    }

    @Test func `the doctor is told what still holds, and the latest of each test`() async throws {
        func medication(_ name: String, _ status: String) -> JSON {
            [
                "resourceType": "MedicationRequest", "status": status, "authoredOn": "2019",
                "medicationCodeableConcept": ["text": name] as JSON,
            ]
        }
        let range: JSON = ["referenceRange": [["text": "65-99"] as JSON]]
        let resources = [
            medication("Iron", "active"), medication("Zinc", "stopped"),
            labResult(id: "1", on: "2023-01-05"), labResult(id: "2", value: 120, range),
        ]
        try await store.importing(resources.json.text)
        func lines(_ names: [String], to: String? = nil) async throws -> [String]? {
            try await store.read {
                try DoctorReport(ofMeasuresNamed: names, in: TypedRange(to: to), from: $0)
                    .records?.parts.flatMap(\.lines)
            }
        }
        #expect(
            try await lines([]) == [
                "Iron (2019)",
                "Glucose: 120 mg/dL (2024-05-01; lab's range 65-99; above the range)",
            ])
        #expect(try await lines(["records"], to: "2023")?.last == "Glucose: 90 mg/dL (2023-01-05)")
        #expect(try await lines(["steps"]) == nil)
    }

    @Test func `a result outside its range is never cut from the doctor's list`() async throws {
        let range: JSON = ["referenceRange": [["text": "3.5-5"] as JSON]]
        let ordinary = (0..<17).map { labResult(id: "\($0)", name: "A\($0)", value: 4, range) }
        try await store.importing(
            (ordinary + [labResult(id: "k", name: "Potassium", value: 7, range)]).json.text)
        let lines = try await store.read {
            try DoctorReport(ofMeasuresNamed: [], in: TypedRange(), from: $0).records?.parts[0]
                .lines
        }
        #expect(lines?.first?.hasPrefix("Potassium: 7") == true && lines?.last == "And 2 more.")
    }

    @Test func `names and units that differ by one sign are kept apart`() async throws {
        let coded = concept(code: "770-8", system: "http://loinc.org", display: "Neutrophils %")
        let tests = try await tests(of: [
            labResult(id: "1", on: "2020", ["code": coded]),
            labResult(id: "2", name: "Neutrophils #", unit: "G/L", on: "2021"),
            labResult(id: "3", name: "Neutrophils #", unit: "g/L", on: "2022"),
        ])
        #expect(tests.map { $0.series.map(\.unit) } == [["g/L", "G/L"], ["mg/dL"]])
    }

    @Test func `a symptom counts on each of its days, at its worst`() async throws {
        try await store.save([
            Sample(.headache, .mild, from: at("22:00"), to: at("2024-05-03 00:00")),
            Sample(.headache, .severe, from: at("2024-05-02 10:00"), to: at("2024-05-02 10:00")),
            Sample(.nausea, .notPresent, from: at("10:00"), to: at("10:00")),
        ])
        let report = try await store.read { try SymptomsReport(in: TypedRange(), from: $0) }
        #expect(report.symptoms.map(\.severities) == [[mayDay: .mild, mayDay + 1: .severe]])
    }

    @Test func `a cycle begins where it is marked, or else after a gap`() {
        func cycles(_ days: KeyValuePairs<Int, Bool?>) -> [[Int?]] {
            Cycle.all(in: days.map { Cycle.FlowDay(mayDay + $0.key, isStart: $0.value) })
                .map { [mayDay.distance(to: $0.start), $0.periodLength, $0.length] }
        }
        #expect(
            cycles([0: nil, 1: nil, 4: nil, 10: nil, 29: nil]) == [[0, 5, 29], [29, 1, nil]])
        #expect(cycles([0: true, 1: false, 15: false, 22: true]) == [[0, 2, 22], [22, 1, nil]])
    }
}
