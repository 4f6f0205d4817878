import DemoData
import Exporters
import Fixtures
import Foundation
import GenkiExport
import GenkiImport
import HealthJSON
import JSONText
import Platform
import Testing

/// Lines that go by the template of an earlier one must give what they would give on their own.
struct AlikeLineTests {
    private static let header = "type,start,end,value,unit,source\n"

    /// Sources, metadata and kinds of numbers take turns, over a night on which the clocks change.
    private func mixedStore() async throws -> HealthStore {
        var random = SeededGenerator(seed: 1)
        let first = at("2024-03-09 20:00", in: newYork)
        let lines = (0..<300).map { index -> JSON in
            let start = first + Double(index) * [600, 600.25].randomElement(using: &random)!
            let shared: JSON = [
                "start": start, "end": start + Double(Int.random(in: 0...500, using: &random)),
                "source": ["Watch", "Mi, \"phone\"", "=時計"].randomElement(using: &random),
                "created": index.isMultiple(of: 3) ? nil : start + 700,
                "metadata": index.isMultiple(of: 5) ? ["HKWasUserEntered": true] as JSON : nil,
            ]
            let own: [JSON] = [
                ["type": "stepCount", "value": index, "unit": "count"],
                ["type": "heartRate", "value": 50 + Double(index) / 7, "unit": "count/min"],
                ["type": "sleepAnalysis", "category": index < 150 ? "asleepDeep" : "awake"],
            ]
            return JSON.compacted(own.randomElement(using: &random)!.appending(shared))
        }
        let store = try HealthStore.test()
        let report = try await store.importing(JSON.array(lines).text) {
            $0.timeZone = newYork.timeZone
        }
        try #require(report.added == lines.count)
        return store
    }

    private func exported(_ store: HealthStore, as format: ExportFormat) async throws -> String {
        try await store.read { snapshot in
            let file = try File.scratch(in: NSTemporaryDirectory())
            try snapshot.export(nil, matching: .all, as: format, to: BufferedOutput(file))
            return String(decoding: try file.bytes(at: 0, count: file.size ?? 0), as: UTF8.self)
        }
    }

    private func samples(in store: HealthStore) async throws -> [Sample] {
        try await store.read { snapshot in
            try snapshot.types().flatMap { try snapshot.samples(of: $0.type) }
        }
    }

    private func lines(of store: HealthStore) async throws -> [String] {
        try await samples(in: store).map { try $0.json(in: newYork).text }.sorted()
    }

    @Test func `each exported line is that of its own sample`() async throws {
        let store = try await mixedStore()
        let json = try await exported(store, as: .jsonl).split(separator: "\n").map(String.init)
        #expect(try await json.sorted() == lines(of: store))

        let table = try await exported(store, as: .csv).split(separator: "\n").dropFirst()
        let expected = try await samples(in: store).map {
            String(decoding: try SampleCSV.line($0, in: newYork).bytes.dropLast(), as: UTF8.self)
        }
        #expect(table.map(String.init).sorted() == expected.sorted())
    }

    @Test(arguments: ["csv", "jsonl", "changes"], ["\n", "\r\n"])
    func `an export comes back whole, and adds nothing the second time`(
        format: String, lineEnd: String
    ) async throws {
        let store = try await mixedStore()
        var text = try await store.changeFile().text
        if let format = ExportFormat(rawValue: format) {
            text = try await exported(store, as: format)
        }
        text = text.replacing("\n", with: lineEnd)

        let copy = try HealthStore.test()
        #expect(try await copy.importing(text).added == 300)
        #expect(try await lines(of: copy) == lines(of: store))
        let again = try await copy.importing(text)
        #expect(again.added == 0 && again.existing == 300)
        #expect(try await copy.check() == [])
    }

    @Test(arguments: [
        "steps,2024-05-01 09:00:00,2024-05-01 09:10:00,-5,count,Watch",
        "steps,2024-05-01 09:00:00,2024-05-01 08:10:00,5,count,Watch",
        "steps,2024-13-01 09:00:00,2024-05-01 09:10:00,5,count,Watch",
        "steps,2024-05-01 09:00:00,2024-05-01 09:10:00,5x,count,Watch",
    ])
    func `a bad row among alike ones is skipped with its line`(bad: String) async throws {
        let good = (1...4).map {
            "steps,2024-05-01 0\($0):00:00,2024-05-01 0\($0):10:00,5,count,Watch"
        }
        let rows = good[..<3] + [bad] + good[3...]
        let store = try HealthStore.test()
        let report = try await store.importing(Self.header + rows.joined(separator: "\n"))
        #expect(report.added == 4 && report.skipped == 1)
        #expect(report.warns("line 5"))
    }

    @Test func `a point is not taken for decimals where the table has commas`() async throws {
        let values = ["2,5", "7", "1.234,5"]
        let rows = values.enumerated().map { "dietaryWater;2024-05-01 0\($0):00:00;\($1);mL;Cup\n" }
        let store = try HealthStore.test()
        try await store.importing("type;start;value;unit;source\n" + rows.joined())
        #expect(try await store.samples(of: .dietaryWater).map(\.storedValue) == [2.5, 7, 1234.5])
    }

    @Test func `a bad line among alike changes is named, and nothing is changed`() async throws {
        var lines = try await mixedStore().changeFile().text.split(separator: "\n")
        let index = try #require(lines.lastIndex { $0.contains("StepCount") })
        lines[index].replace(#""end":"2024"#, with: #""end":"2023"#)

        let copy = try HealthStore.test()
        let error = await #expect(throws: HealthError.self) {
            try await copy.importing(lines.joined(separator: "\n"))
        }
        #expect(error?.description.contains("line \(index + 1):") == true)
        #expect(try await copy.contents() == [])
    }

    @Test func `an alike change does not bring back what was deleted`() async throws {
        let store = try await mixedStore()
        let changes = try await store.changeFile().text
        let copy = try HealthStore.test()
        try await copy.importing(changes)
        try await copy.delete(copy.samples(of: .stepCount).suffix(3).map(\.id))
        let before = try await copy.contents()
        #expect(try await copy.importing(changes).added == 0)
        #expect(try await copy.contents() == before)
    }
}
