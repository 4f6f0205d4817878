import Fixtures
import Foundation
import GenkiImport
import JSONText
import Testing

@testable import GenkiStore

/// Summaries with the same range have one row in the table `detail`.
struct SharedDetailTests {
    let store: HealthStore

    init() throws { store = try .test() }

    /// A minute for each of the highest rates, from a moment on.
    private func importPulses(highest: [Int], from start: String) async throws {
        let points = highest.enumerated().map { minute, highest -> JSON in
            let date = at(start) + Double(minute) * Seconds.perMinute
            return ["date": tokyo.exportText(date), "Min": 50, "Avg": 60, "Max": highest]
        }
        try await store.importing(autoExport(metric("heart_rate", in: "count/min", points)))
    }

    private func highestRates() async throws -> [Double] {
        try await store.samples(of: .heartRate).compactMap { $0.detail.figures["max"] }
    }

    private func detailCount() async throws -> Int? {
        try await store.read { snapshot in
            try snapshot.connection.first("SELECT count(*) FROM detail") { $0.integer(0) }
        }
    }

    @Test func `a range is kept once, whichever import has it`() async throws {
        try await importPulses(highest: [70, 80, 70], from: "08:00")
        try await importPulses(highest: [80, 90, 70], from: "09:00")
        #expect(try await highestRates() == [70, 80, 70, 80, 90, 70])
        #expect(try await detailCount() == 3)
    }

    @Test func `deleting leaves the others' ranges, and erasing takes the unused`() async throws {
        try await importPulses(highest: [70, 80, 70], from: "08:00")
        try await store.delete(store.samples(of: .heartRate).prefix(2).map(\.id))
        #expect(try await highestRates() == [70])
        #expect(try await store.check() == [])

        _ = try await store.erase(Erasure())
        #expect(try await highestRates() == [70])
        #expect(try await detailCount() == 1)
    }

    @Test func `two texts with one hash get two ids`() async throws {
        let (first, second, again) = try await store.write { transaction in
            let first = try transaction.sharedDetailID(forJSON: "{}")
            try transaction.connection.execute("UPDATE detail SET json = '[]'")
            let second = try transaction.sharedDetailID(forJSON: "{}")
            return (first, second, try transaction.sharedDetailID(forJSON: "{}"))
        }
        #expect(first != second)
        #expect(again == second)
    }

    @Test func `a detail that comes after shared ones is its sample's own`() async throws {
        try await importPulses(highest: [70, 80, 70], from: "08:00")
        let id = try await store.write { try $0.insertDetail(json: "{}", route: nil) }
        #expect(id == 1)
    }
}
