import Fixtures
import Foundation
import GenkiImport
import JSONText
import Testing

struct ECGTests {
    let store: HealthStore

    init() throws { store = try .test() }

    private func only() async throws -> Sample {
        let records = try await store.records()
        try #require(records.count == 1)
        return records[0]
    }

    private static func translated(_ words: KeyValuePairs<String, String>) -> String {
        words.reduce(ecgFile()) { $0.replacing($1.key, with: $1.value) }
    }

    @Test(arguments: [
        ecgFile(),
        translated(["\n": "\r\n"]),
        translated(["\n": "\r"]),
        "\u{FEFF}My ECG\n\n" + ecgFile(),
        translated(["Name,Test Person": "Name"]),
        translated([
            "Recorded Date": "Aufzeichnungsdatum", "Sinus Rhythm": "Sinusrhythmus",
            "Sample Rate,511.562 hertz": "Messrate,511,562\u{A0}Hertz", "27.648": "27,648",
            "-199.83": "\"-199,83\"", "Unit": "Einheit",
        ]),
        translated([
            "Recorded Date": "記録日", "Sinus Rhythm": "洞調律", " hertz": "ヘルツ", "Unit": "単位",
            "µV": "\u{3BC}V", "-199": "−199",
        ]),
        translated(["\n": ",\n", "Sinus Rhythm": "窦性心律", " hertz": "赫兹"]),
        translated(["Date,": "Date;", "Rate,": "Rate;", "Unit,": "Unit;", "27.648": "27,648;"]),
        translated(["µV": "mV", "27.648": "0.027648", "-199.83": "-0.19983"]),
    ])
    func `a recording is the same in any language and however it was saved`(file: String)
        async throws
    {
        let report = try await store.importing(file)
        let sample = try await only()
        let recording = try #require(sample.electrocardiogram)
        #expect(report.records == 1 && report.added == 0 && report.warnings.isEmpty)
        #expect(sample.start == at("10:00") && sample.device?.hardware == "Watch6,7")
        #expect(recording.sampleRate == 511.562 && recording.verdict == .sinusRhythm)
        #expect(Voltages(bytes: sample.attachment).microvolts == [27.648, -199.83, 0])
    }

    @Test func `the name and the date of birth are not stored`() async throws {
        try await store.importing(ecgFile())
        let bytes = try await store.bytes()
        let found = ["Test Person", "Jan 1", "Sinus Rhythm"].filter {
            bytes.range(of: Data($0.utf8)) != nil
        }
        #expect(found == ["Sinus Rhythm"])
    }

    @Test(arguments: [
        (ecgFile(voltages: ["1", "2 mV"]), "line 15: “2 mV” is not a voltage"),
        (ecgFile(voltages: ["1.408.593"]), "line 14: “1.408.593” is not a voltage"),
        (ecgFile(voltages: ["1e9"]), "line 14: a voltage is beyond 2 volts"),
        (ecgFile(voltages: []), "it has no voltages"),
        (ecgFile(at: "noon"), "no line with the date and time"),
        (translated(["511.562": "0"]), "no line with the sample rate"),
        (ecgFile(voltages: Array(repeating: "1", count: 179_201)), "more than 179200 voltages"),
    ])
    func `a bad recording names its cause`(file: String, cause: String) async throws {
        let error = await #expect(throws: HealthError.self) { try await store.importing(file) }
        #expect(error?.description.contains(cause) == true, "\(error?.description ?? "")")
    }

    private func sent(voltages: [Double], unit: String = "mcV") -> String {
        let points = voltages.map {
            ["date": 1_714_525_200.1, "voltage": $0, "units": unit] as JSON
        }
        return autoExport(ecg: [
            [
                "start": "2024-05-01 10:00:00 +0900", "classification": "동리듬",
                "averageHeartRate": 61, "samplingFrequency": 512, "voltageMeasurements": points,
            ]
        ])
    }

    @Test func `one from Health Auto Export is the one in the file`() async throws {
        try await store.importing(sent(voltages: [27.648, -199.83, 0]))
        #expect(try await store.importing(ecgFile()).records == 0)
        let sample = try await only()
        #expect(sample.electrocardiogram?.averageHeartRate == 61)
        #expect(sample.electrocardiogram?.classification == "동리듬")
        #expect(Voltages(bytes: sample.attachment).microvolts == [27.648, -199.83, 0])
    }

    @Test(arguments: [false, true])
    func `a recording without voltages gives way to one with them`(isFirst: Bool) async throws {
        let files = [sent(voltages: []), ecgFile(voltages: Array(repeating: "1", count: 1024))]
        for file in isFirst ? files : files.reversed() { try await store.importing(file) }
        #expect(try await only().electrocardiogram?.pointCount == 1024)
    }

    @Test func `an unknown unit is never guessed`() async throws {
        let report = try await store.importing(sent(voltages: [1], unit: "amp"))
        #expect(report.skipped == 1 && report.warnings[0].contains("not a unit of voltage"))
    }
}
