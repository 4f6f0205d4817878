import DemoData
import Fixtures
import Foundation
import ImportSupport
import Testing

@testable import GenkiStore

struct SortingTests {
    @Test(arguments: 0..<8)
    func `samples come back by type and start, through any number of runs`(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let sorter = SampleSorter(
            in: NSTemporaryDirectory(), runLength: [64, 1500, 10_000][seed % 3])
        sorter.typeOfSeries = [2, 0, 2, 1]
        var all: [PackedSample] = []
        for _ in 0..<200 {
            let batch = (0..<Int.random(in: 0..<40, using: &random)).map { index in
                PackedSample(
                    start: Double(Int.random(in: 0..<500, using: &random)), end: 0,
                    value: Double(all.count + index),
                    created: 0, series: .random(in: 0..<4, using: &random))
            }
            all += batch
            try sorter.append(batch)
        }
        for type in -1...2 {
            var sorted = try sorter.samples(ofType: type)
            var found: [PackedSample] = []
            while let sample = try sorted.next() { found.append(sample) }
            let expected = all.filter { sorter.typeOfSeries[Int($0.series)] == type }
            #expect(found.map(\.start) == expected.map(\.start).sorted())
            #expect(found.map(\.value).sorted() == expected.map(\.value))
        }
    }

    @Test func `a run that cannot be written fails the sort`() throws {
        let sorter = SampleSorter(in: "/no/such/folder", runLength: 1)
        sorter.typeOfSeries = [0]
        for _ in 0..<2 {
            try sorter.append([PackedSample(start: 0, end: 0, value: 0, created: 0, series: 0)])
        }
        #expect(throws: HealthError.self) { try sorter.samples(ofType: 0) }
    }

    /// Long enough for inserts to go on beside the merge, and with metadata that interrupts them.
    private static let longExport = export(
        body: (0..<13_000).map { index in
            let start = at("00:00") + Double(index * 60)
            let entry = "><MetadataEntry key=\"part\" value=\"\(index / 1000)\"/></Record>"
            return Record(1, from: start, to: start + 30).xml().dropLast(2) + entry
        }.joined(separator: "\n"))

    @Test func `a long import is whole`() async throws {
        let store = try HealthStore.test()
        #expect(try await store.importing(Self.longExport).added == 13_000)
        #expect(
            try await store.samples(of: .stepCount, matching: .metadata("part", .equal, 7)).count
                == 1000)
        #expect(try await store.check() == [])
    }

    @Test func `an insert that fails beside the merge fails the import`() async throws {
        let store = try HealthStore.test()
        try await store.write {
            try $0.connection.execute(
                script: """
                    CREATE TRIGGER breaks BEFORE INSERT ON sample
                    WHEN new.start = \(at("00:00").seconds + 9000 * 60)
                    BEGIN SELECT RAISE(FAIL, 'broken'); END
                    """)
        }
        let error = await #expect(throws: HealthError.self) {
            try await store.importing(Self.longExport)
        }
        #expect(error?.description.contains("broken") == true)
        #expect(try await store.types().isEmpty)
    }
}
