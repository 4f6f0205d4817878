import Caffeine
import Fixtures
import Foundation
import HealthCore
import Synchronization
import Testing
import Walk

/// Samples in an array, as a phone's storage would serve them: with no rules of its own.
private final class FakeCaffeineLog: CaffeineLog, CaffeineTransaction {
    let samples = Mutex<[Sample]>([])
    private let changes = Mutex<[DoseChange]>([])

    func read<Result>(_ query: (any CaffeineSnapshot) throws -> Result) throws -> Result {
        try query(self)
    }
    func write<Result>(_ change: (any CaffeineTransaction) throws -> Result) throws -> Result {
        try change(self)
    }
    func updates() -> AsyncStream<Void> { AsyncStream { $0.finish() } }

    func calendar() -> HealthCalendar { tokyo }
    func settings() -> CaffeineSettings { CaffeineSettings() }
    func sample(_ id: UUID) -> Sample? { samples.withLock { $0.first { $0.id == id } } }
    func caffeineSamples(startingIn span: Range<Date>) -> [Sample] {
        samples.withLock { $0.filter { span.contains($0.start) } }
    }
    func lastCaffeineDate() -> Date? { samples.withLock { $0.map(\.end).max() } }
    func nights(on days: ClosedRange<Day>) -> [Night] { [] }

    func setSettings(_ settings: CaffeineSettings) {}
    func save(_ sample: Sample) { samples.withLock { $0.append(sample) } }
    func deleteSample(_ id: UUID) { samples.withLock { $0.removeAll { $0.id == id } } }
    func doseChanges() -> [DoseChange] { changes.withLock { $0 } }
    func setDoseChanges(_ new: [DoseChange]) { changes.withLock { $0 = new } }
}

/// Rules that a phone needs, run with no store.
@MainActor struct FeatureAloneTests {
    private let log = FakeCaffeineLog()
    private let model: CaffeineModel

    init() {
        model = CaffeineModel(log: log) { at("13:00") }
    }

    @Test func `undo passes over a drink that was deleted elsewhere`() async throws {
        let first = try await model.add(Drink("", milligrams: 10))
        let second = try #require(await model.add(Drink("", milligrams: 20)))
        log.deleteSample(second.id)
        #expect(try await model.undo().removed == first)
        #expect(model.curve.doses.isEmpty)
    }

    @Test func `undo reaches back twenty changes`() async throws {
        for milligrams in 1...22 {
            try await model.add(Drink("", milligrams: Double(milligrams)))
        }
        while (try? await model.undo()) != nil {}
        #expect(model.curve.doses.map(\.drink.milligrams) == [1, 2])
    }

    @Test func `days are put together from distance and steps, whichever they have`() {
        func tally(_ total: Double, measured: Double, time: Double) -> Tally {
            var tally = Tally(total: total, measured: measured)
            tally.walkingTime = time
            return tally
        }
        let days = CountedDay.all(
            kilometers: [
                DailyTally(day: mayDay, tally: tally(1.1, measured: 0.7, time: 600)),
                DailyTally(day: mayDay + 5, tally: tally(2, measured: 2, time: 60)),
            ],
            steps: [
                DailyTally(day: mayDay - 1, tally: tally(50, measured: 50, time: 30)),
                DailyTally(day: mayDay, tally: tally(900, measured: 900, time: 500)),
            ])
        #expect(days.map(\.day) == [mayDay - 1, mayDay, mayDay + 5])
        #expect(days.map(\.distance) == [nil, .init(1100, measured: 700), .init(2000)])
        #expect(days.map(\.steps) == [.init(50), .init(900), nil])
        #expect(days.map(\.activeTime) == [30, 600, 60])
    }
}
