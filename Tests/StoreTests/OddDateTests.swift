import Fixtures
import Foundation
import GenkiStore
import Testing

struct OddDateTests {
    private let store: HealthStore
    private let evenings = ["0001-06-01 20:00", "5000-06-01 20:00", "9999-06-01 20:00"].map {
        at($0)
    }

    init() throws { store = try .test() }

    @Test func `nights that are thousands of years apart are all found`() async throws {
        try await store.save(
            evenings.map { Sample(.sleepAnalysis, .asleep, from: $0, to: $0 + Seconds.perHour) })
        let nights = try await store.read { try $0.nights(on: nil) }
        #expect(nights.map(\.day.description) == ["0001-06-02", "5000-06-02", "9999-06-02"])
    }

    @Test func `more than a million nights are refused`() async throws {
        let length = 199 * 365 * Seconds.perDay
        let starts = (0..<15).map { at("3000-01-01") + Double($0) * length }
        try await store.save(
            starts.map { Sample(.sleepAnalysis, .asleep, from: $0, to: $0 + length) })
        let error = await #expect(throws: HealthError.self) {
            try await store.read { try $0.nights(on: nil) }
        }
        #expect(error?.code == .invalid)
    }

    @Test func `samples that are thousands of years apart are all counted`() async throws {
        try await store.save(evenings.map { Sample(.stepCount, 10, from: $0, to: $0 + 1) })
        let raw = StatisticsOptions(isRaw: true)
        #expect(try await store.statistics(of: .stepCount, options: raw).first?.sum == 30)
    }

    @Test func `a span shorter than a millisecond has a total`() async throws {
        try await store.save(Sample(.stepCount, 10, at: at("00:00")))
        let span = at("00:00")..<at("00:00") + 0.0001
        #expect(try await store.statistics(of: .stepCount, in: span).count == 1)
    }
}
