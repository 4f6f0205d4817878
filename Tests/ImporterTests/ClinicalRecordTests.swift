import Fixtures
import Foundation
import GenkiImport
import JSONText
import Testing

struct ClinicalRecordTests {
    let store: HealthStore

    init() throws { store = try .test() }

    private func record(_ resource: JSON) async throws -> ClinicalRecord {
        try await store.importing(resource.text)
        return try #require(await store.records().first?.clinicalRecord)
    }

    private func record(_ text: String) async throws -> ClinicalRecord {
        try await record(JSON(parsing: text.utf8))
    }

    @Test(
        arguments: [
            ("65-99", 65.0, 99.0), ("0.57 – 1.00 mg/dL", 0.57, 1), ("<36", nil, 36),
            (">= 60", 60, nil),
            ("-2-2", -2, 2), ("< OR = 5.6", nil, 5.6), ("3.6-5.5 mmol/L", nil, nil),
            ("negative", nil, nil), ("1,000-4,000", nil, nil), ("men: 4-9", nil, nil),
        ] as [(String, Double?, Double?)])
    func `a range in words gives its limits only where it is plain`(
        words: String, low: Double?, high: Double?
    ) async throws {
        let result = try await record(labResult(["referenceRange": [["text": words] as JSON]]))
            .result
        #expect(result.low == low && result.high == high && result.rangeText == words)
    }

    @Test(
        arguments: [
            ("36", "<36", ClinicalResult.Side.above), ("36", "<=36", nil), ("36", "5-36", nil),
            ("<5", "5-9", .below), ("<6", "5-9", nil), (">4", "5-9", nil), ("60", ">60", .below),
        ] as [(String, String, ClinicalResult.Side?)])
    func `a value is outside its range only where that is sure`(
        value: String, range: String, side: ClinicalResult.Side?
    ) async throws {
        let more: JSON = [
            "valueQuantity": nil, "valueString": value, "referenceRange": [["text": range] as JSON],
        ]
        #expect(try await record(labResult(more)).result.sideOfRange == side)
    }

    @Test func `a range that is not the normal one marks nothing`() async throws {
        let range: JSON = ["type": ["text": "Toxic"] as JSON, "low": ["value": 200] as JSON]
        let result = try await record(labResult(["referenceRange": [range]])).result
        #expect(result.sideOfRange == nil && result.rangeText == "Toxic: ≥200")
    }

    @Test func `a range in another unit, or one of several, is only shown`() async throws {
        let high: JSON = ["high": ["value": 5.5, "unit": "mmol/L"] as JSON]
        #expect(try await record(labResult(["referenceRange": [high]])).result.high == nil)
        let two: [JSON] = [["text": "1-2"], ["text": "3-4"]]
        try await store.importing(labResult(id: "2", on: "2025", ["referenceRange": two]).text)
        let result = try await store.records().last?.clinicalRecord?.result
        #expect(result?.high == nil && result?.rangeText == "1-2; 3-4")
    }

    @Test(
        arguments: [
            ("27", 27.0, nil, nil), ("<0.5", 0.5, "<", nil), ("1e3", nil, nil, "1e3"),
            ("<b>np</b>", nil, nil, "<b>np</b>"),
        ] as [(String, Double?, String?, String?)])
    func `a value in words is a number only where it is one`(
        words: String, value: Double?, comparator: String?, text: String?
    ) async throws {
        let result = try await record(labResult(["valueQuantity": nil, "valueString": words]))
            .result
        #expect(result.value == value && result.comparator == comparator && result.text == text)
    }

    @Test(arguments: [
        ("2021-02-22", ClinicalRecord.Dating.period("2021-02-22")),
        ("2021-02-22T00:00:00-05:00", .period("2021-02-22")), ("2021-02", .period("2021-02")),
        ("2021", .period("2021")), ("2021-02-22T00:00:01Z", .moment), ("", .none),
    ])
    func `a date is kept as exact as it came`(date: String, dating: ClinicalRecord.Dating)
        async throws
    {
        #expect(try await record(labResult(on: date)).dating == dating)
    }

    @Test(arguments: [
        (
            #"{"resourceType":"AllergyIntolerance","substance":{"text":"Nuts"},"status":"confirmed","#
                + #""reaction":[{"manifestation":[{"text":"Hives"}]}],"onset":"2008-02-22"}"#,
            "allergy Nuts confirmed Hives"
        ),
        (
            #"{"resourceType":"Condition","code":{"coding":[{"display":"Asthma"}]},"#
                + #""clinicalStatus":{"coding":[{"code":"active"}]},"note":[{"text":"Mild"}]}"#,
            "condition Asthma active Mild"
        ),
        (
            #"{"resourceType":"Condition","code":{"text":"Gout"},"clinicalStatus":"active","#
                + #""verificationStatus":"refuted"}"#,
            "condition Gout refuted"
        ),
        (
            #"{"resourceType":"Condition","code":{"text":"Gout"},"abatementDateTime":"2020","#
                + #""verificationStatus":"differential"}"#,
            "condition Gout resolved differential"
        ),
        (
            #"{"resourceType":"Immunization","vaccineCode":{"text":"Flu"},"status":"completed","#
                + #""wasNotGiven":true,"date":"2016-03-02"}"#,
            "immunization Flu not-done"
        ),
        (
            ##"{"resourceType":"MedicationRequest","medicationReference":{"reference":"#b"},"##
                + #""contained":[{"resourceType":"Medication","id":"a","code":{"text":"No"}},"#
                + #"{"resourceType":"Medication","id":"b","code":{"text":"Iron"}}],"#
                + #""status":"active","dosageInstruction":[{"text":"Daily"}]}"#,
            "medication Iron active Daily"
        ),
        (
            #"{"resourceType":"Observation","category":{"coding":[{"code":"vital-signs"}]},"#
                + #""code":{"text":"Pulse"},"status":"final","comments":"At rest"}"#,
            "vital Pulse final At rest"
        ),
    ])
    func `both versions of FHIR give a kind, a name, a status and a note`(
        resource: String, expected: String
    ) async throws {
        let record = try await record(resource)
        let words = [record.kind.rawValue, record.name, record.status, record.note]
        #expect(words.compactMap(\.self).joined(separator: " ") == expected)
    }

    @Test func `a blood pressure is its two components, under its own code`() async throws {
        func loinc(_ code: String) -> JSON { concept(code: code, system: "http://loinc.org") }
        func half(_ code: String, _ value: Double) -> JSON {
            ["code": loinc(code), "valueQuantity": ["value": value, "code": "mm[Hg]"] as JSON]
        }
        let codings = ["8716-3", "12809", "85354-9"].flatMap { loinc($0)["coding"].elements }
        let record = try await record(
            labResult([
                "code": ["coding": codings] as JSON, "valueQuantity": nil,
                "component": [half("8462-4", 88), half("8480-6", 130)],
            ]))
        #expect(record.code == "85354-9" && record.resultText == "130/88 mmHg")
    }

    @Test func `a bundle, a list and lines give the same records, each kept as it came`()
        async throws
    {
        let first = "{ \"id\": \"é\",\n\(labResult().text.dropFirst())"
        let second = labResult(id: "2", value: 1).text
        let patient = #"{"resourceType":"Patient","name":[{"text":"Test Person"}]}"#
        let entries = [first, patient, second].map { #"{"resource": \#($0)}"# }
        let report = try await store.importing(
            #"{"type":"collection","entry":[\#(entries.joined(separator: ","))],"resourceType":"Bundle"}"#
        )
        #expect(report.records == 2 && report.notImported == ["Patient resources": 1])
        let kept = try await store.records().map { String(decoding: $0.attachment, as: UTF8.self) }
        #expect(Set(kept) == [first, second])
        #expect(try await store.bytes().range(of: Data("Test Person".utf8)) == nil)

        let reordered = JSON.object(labResult(id: "2", value: 1).members.reversed()).text
        for text in ["[\(first),\(reordered)]", "\(first)\n\(reordered)\n"] {
            let again = try await store.importing(text)
            #expect(again.records == 0 && again.existingRecords == 2)
        }
    }

    @Test func `a bundle too large for memory is read entry by entry`() async throws {
        let padding = String(repeating: "x", count: 5000)
        let resources = (0..<300).map { labResult(id: "\($0)", ["language": padding]) }
        let bundle: JSON = [
            "entry": resources.map { ["resource": $0] as JSON }, "resourceType": "Bundle",
        ]
        #expect(try await store.importing(bundle.text).records == 300)
        let kept = try await store.records().map { String(decoding: $0.attachment, as: UTF8.self) }
        #expect(Set(kept) == Set(resources.map(\.text)))
    }

    @Test func `a bad resource is named, and loses no other`() async throws {
        let huge = labResult(id: "3", ["language": String(repeating: "x", count: 720_000)])
        let lines = [labResult(), labResult(id: "2", on: "soon"), huge].map(\.text)
        let report = try await store.importing(lines.joined(separator: "\n"))
        #expect(report.records == 1 && report.skipped == 2)
        #expect(report.warnings[0].contains("line 2") && report.warnings[0].contains("not a date"))
        #expect(report.warnings[1].contains("larger than 700 KB"))
    }
}
