import Fixtures
import Foundation
import GenkiImport
import JSONText
import Testing

/// Imports that are long enough to fill the store's batches and pages.
struct ManyPointsTests {
    let store: HealthStore

    init() throws { store = try .test() }

    private func pulses(_ minutes: Range<Int>, spread: Int) -> String {
        let points = minutes.map { minute -> JSON in
            let lowest = 50 + minute % 40
            return [
                "date": tokyo.exportText(at("00:00") + Double(minute) * Seconds.perMinute),
                "Min": lowest, "Avg": lowest + 1, "Max": lowest + spread,
            ]
        }
        return autoExport(metric("heart_rate", in: "count/min", points))
    }

    private func table(ofMinutes minutes: Range<Int>, source: String) -> String {
        let rows = minutes.map { minute in
            "steps,\(tokyo.isoText(at("00:00") + Double(minute) * Seconds.perMinute)),1,\(source)\n"
        }
        return "type,start,value,source\n" + rows.joined()
    }

    @Test func `each minute keeps its own range, also where some are sent anew`() async throws {
        try await store.importing(pulses(50..<150, spread: 5))
        try await store.importing(pulses(0..<100, spread: 9))
        let figures = try await store.samples(of: .heartRate).map(\.detail.figures)
        let expected = (0..<150).map { minute in
            let lowest = Double(50 + minute % 40)
            return ["min": lowest, "max": lowest + (minute < 100 ? 9 : 5)]
        }
        #expect(figures == expected)
        let day = try await store.statistics(of: .heartRate, in: tokyo.span(of: mayDay)).first
        #expect([day?.minimum, day?.maximum] == [50, 98])
        #expect(try await store.check() == [])
    }

    @Test func `undoing whole pages of rows leaves those around them`() async throws {
        try await store.importing(table(ofMinutes: 0..<10, source: "Before"))
        try await store.importing(table(ofMinutes: 9000..<9010, source: "Among"))
        try await store.importing(table(ofMinutes: 10_000..<10_010, source: "After"))
        let before = try await store.contents()
        let anchor = try await store.changeFile().next
        let large = try await store.importing(table(ofMinutes: 10..<9000, source: "Large"))

        #expect(try await store.undoImport(large.number).removed == 8990)
        #expect(try await store.contents() == before)
        #expect(try await store.sum() == 10)
        #expect(try await store.check() == [])
        let changes = try await store.changeFile(since: anchor).text
        #expect(changes.split(separator: "\n").count { $0.contains("dropped") } == 8990)
    }
}
