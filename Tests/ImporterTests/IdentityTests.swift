import DemoData
import Fixtures
import Foundation
import GenkiImport
import Testing

struct IdentityTests {
    let store: HealthStore
    let walk = Record(100, "10:00", "10:10")

    init() throws { store = try .test() }

    @Test func `a second import adds nothing, in another offset too`() async throws {
        try await store.importing(export([walk, walk]))
        let again = try await store.importing(
            export(on: "2024-05-11", in: newYork, [walk, walk, walk]))
        #expect(again.added == 1 && again.existing == 2)
    }

    @Test func `other units are the same sample, and the person's unit follows`() async throws {
        try await store.importing(
            export([Record(1.60934, "10:00", "10:10").of("DistanceWalkingRunning", in: "km")]))
        #expect(
            try await store.importing(
                export(
                    on: "2024-05-11",
                    [Record(1, "10:00", "10:10").of("DistanceWalkingRunning", in: "mi")])
            ).added == 0)
        #expect(try await store.preferredUnit(for: .distanceWalkingRunning) == "mi")
    }

    @Test func `a renamed device gives old records its new name, until that is undone`()
        async throws
    {
        try await store.importing(export([walk]))
        let later = try await store.importing(
            export(on: "2024-05-11", [Record(100, "10:00", "10:10", by: "New Watch")]))
        #expect(later.added == 0)
        #expect(try await store.sources().map(\.name) == ["New Watch"])
        try await store.undoImport(later.number)
        #expect(try await store.sources().map(\.name) == ["Watch"])
    }

    @Test
    func `undoing the later export gives back the earlier one's name, though that came second`()
        async throws
    {
        try await store.importing(
            export(on: "2024-05-11", [Record(100, "10:00", "10:10", by: "New Watch")]))
        try await store.importing(export([walk]))
        try await store.undoImport(1)
        #expect(try await store.sources().map(\.name) == ["Watch"])
    }

    @Test func `a running total that the phone rewrote is replaced, and undo brings it back`()
        async throws
    {
        try await store.importing(export([Record(3000, "12:00", "12:00", by: "App")]))
        let later = try await store.importing(
            export(on: "2024-05-11", [Record(2500, "20:00", "20:00", by: "App")]))
        #expect(later.removed == 1)
        #expect(try await store.sum() == 2500)
        #expect(try await store.undoImport(later.number) == (1, 1))
        #expect(try await store.sum() == 3000)
    }

    @Test func `what a new phone lacks stays, unless pruned`() async throws {
        let newer = export(on: "2024-05-11", [Record(7, "2024-05-09 10:00", "2024-05-09 10:10")])
        try await store.importing(export([walk]))
        #expect(try await store.importing(newer).lacking == 1)
        #expect(try await store.sum() == 100)
        #expect(try await store.importing(newer) { $0.prunes = true }.removed == 1)
        #expect(try await store.importing(export([walk])).added == 0)
        #expect(try await store.sum() == nil)
    }

    @Test func `a deleted sample stays deleted`() async throws {
        try await store.importing(export([walk]))
        try await store.delete(store.samples(of: .stepCount).map(\.id))
        #expect(try await store.importing(export(on: "2024-05-11", [walk])).added == 0)
        #expect(try await store.sum() == nil)
    }

    @Test func `another person's export is refused without merge`() async throws {
        try await store.importing(export([]))
        await #expect(throws: HealthError.self) {
            try await store.importing(export(born: "1985-05-05", [walk]))
        }
        #expect(
            try await store.importing(export(born: "1985-05-05", [walk])) { $0.mergesPeople = true }
                .added == 1)
    }

    @Test func `skipping the years that exports share misses no change in them`() async throws {
        var records = (0..<5).map {
            Record(
                10, from: at("2023-01-01") + Double($0) * 9e6,
                to: at("2023-01-01") + Double($0) * 9e6 + 60)
        }
        try await store.importing(export(records))
        #expect(try await store.importing(export(on: "2024-05-11", records)).existing == 5)
        try await store.undoImport(1)
        #expect(try await store.samples(of: .stepCount).count == 5)
        records[1].value = 11
        #expect(try await store.importing(export(on: "2024-05-12", records)).removed == 1)
        #expect(try await store.samples(of: .stepCount).map(\.storedValue) == [10, 11, 10, 10, 10])
    }

    /// A phone's history over four exports: it gains, loses and rewrites samples, and its Watch is
    /// renamed.
    private func history(seed: Int) -> [String] {
        var random = SeededGenerator(seed: seed)
        var records = [Record(1, "2024-04-01 10:00", "2024-04-01 10:01")]
        return (0..<4).map { index in
            records =
                records.prefix(1)
                + records.dropFirst().filter { _ in Int.random(in: 0..<4, using: &random) > 0 }
            for _ in 0..<8 {
                let start = at("00:00") + Double(Int.random(in: 0..<12, using: &random)) * 20_000
                let source = ["Watch", "App"].randomElement(using: &random) ?? ""
                let value = Double(
                    Int.random(in: 1...2, using: &random) + (source == "App" ? 10 : 0))
                records.append(
                    Record(
                        value, from: start,
                        to: start + Double(Int.random(in: 0..<3, using: &random)) * 15_000,
                        by: source))
            }
            return export(on: "2024-05-1\(index)", records.shuffled(using: &random)).replacing(
                "\"Watch\"", with: index < 2 ? "\"Watch\"" : "\"New Watch\"")
        }
    }

    @Test(arguments: 0..<20) func `the order of dated exports does not matter`(seed: Int)
        async throws
    {
        var random = SeededGenerator(seed: seed)
        let exports = history(seed: seed)
        let other = try HealthStore.test()
        for text in exports { try await store.importing(text) }
        for text in (exports + exports.prefix(2)).shuffled(using: &random) {
            try await other.importing(text)
        }
        #expect(try await store.contents() == other.contents())
        #expect(try await store.sum() == other.sum())
    }

    @Test(arguments: 0..<20) func `undoing an import leaves what the others alone would`(seed: Int)
        async throws
    {
        var random = SeededGenerator(seed: seed)
        let exports = history(seed: seed).shuffled(using: &random)
        let other = try HealthStore.test()
        let undone = seed % 4
        for (index, text) in exports.enumerated() {
            try await store.importing(text)
            if index != undone { try await other.importing(text) }
        }
        try await store.undoImport(undone + 1)
        #expect(try await store.contents() == other.contents())
        #expect(try await store.check() == [])
    }
}
