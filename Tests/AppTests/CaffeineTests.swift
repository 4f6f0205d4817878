import Caffeine
import CaffeineStorage
import Fixtures
import Foundation
import GenkiStore
import Observation
import Testing

private let coffee = Drink.standard[0]

private func curve(_ moments: [Date], in calendar: HealthCalendar = tokyo) -> CaffeineCurve {
    CaffeineCurve(
        doses: moments.map { Dose(coffee, at: $0) }, settings: CaffeineSettings(),
        calendar: calendar)
}

struct CaffeineCurveTests {
    @Test func `a drink counts nothing before it is drunk, then halves and never vanishes`() {
        #expect(
            ["07:59", "08:00", "13:00", "2024-05-02 09:00"].map {
                curve([at("08:00")]).milligrams(at: at($0))
            } == [
                0, 96, 48, 3,
            ])
    }

    @Test func `cups do not decay, and start again at midnight`() {
        #expect(
            ["23:59", "2024-05-02 00:00"].map {
                curve([at("08:00"), at("23:00")]).cups(at: at($0))
            } == [2, 0])
    }

    @Test func `bands change at their limits`() {
        #expect(
            [199.9, 200, 400].map(Band.init(milligrams:)) == [.low, .medium, .high]
                && [2.9, 3, 5].map(Band.init(cups:)) == [.low, .medium, .high])
    }

    @Test func `bedtime keeps its clock time, and decay real time, across daylight saving`() {
        let drunk = at("2026-03-07 23:30", in: newYork)
        let night = curve([drunk], in: newYork)
        #expect(
            night.bedtime(after: drunk).timeIntervalSince(drunk) == 22.5 * 3600
                && night.milligrams(at: at("2026-03-08 05:30", in: newYork)) == 48)
    }

    @Test func `a drink at its latest time just meets the target`() throws {
        let latest = try #require(curve([at("08:00")]).latestTime(for: coffee, now: at("09:00")))
        #expect(isNear(curve([at("08:00"), latest]).milligrams(at: at("23:00")), 50))
        #expect(curve([at("08:00")]).latestTime(for: coffee, now: at("20:00")) == nil)
    }

    @Test func `sleep is compared only with enough nights that were logged`() throws {
        let nights = (1...60).map { index in
            var night = Night(day: mayDay + index)
            night.core = (index % 2 == 0 ? 7 : 6) * 3600 + Double(index % 4 / 2) * 1200
            return night
        }
        func comparison(days: Int) -> SleepComparison {
            SleepComparison(
                nights: nights.suffix(days + 20),
                curve: curve(
                    (60 - days..<60).map {
                        at($0 % 2 == 0 ? "22:00" : "06:00") + Double($0) * Seconds.perDay
                    }))
        }
        #expect(comparison(days: 28).difference == nil && comparison(days: 28).high.nights == 14)
        let difference = try #require(comparison(days: 56).difference)
        #expect(isNear(difference.size, -3600, within: 10) && !difference.couldBeChance)

    }
}

@MainActor @Suite(.timeLimit(.minutes(10))) struct CaffeineModelTests {
    let clock = TestClock(at("13:00"))
    let (store, model): (HealthStore, CaffeineModel)

    init() throws {
        store = try .inMemory(options: .test(clock: clock))
        model = CaffeineModel(log: StoreCaffeineLog(store)) { [clock] in clock.now }
    }

    @Test func `adding, editing and removing can each be undone`() async throws {
        let first = try await model.add(coffee, at: at("08:00"))
        let second = try await model.add(Drink("", milligrams: 10), replacing: first?.id)
        try await model.remove(#require(second).id)
        for expected in [10.0, 48, 0] {
            try await model.undo()
            #expect(model.milligrams == expected)
        }
        await #expect(throws: HealthError.self) { try await model.undo() }
    }

    @Test func `our own drink does not count again in an export or a phone's total`() async throws {
        try await model.add(coffee, at: at("08:00"))
        try await store.importing(
            export([Record(96, "08:00", "08:00", by: "Other").of("DietaryCaffeine", in: "mg")]))
        try await store.importing(#"{"date": "2024-05-01", "totals": {"caffeine": "192 mg"}}"#)
        try await model.refresh()
        #expect(model.milligrams == 48 && model.cupsToday == 2)
    }

    @Test func `the model follows others' saves and deletions`() async throws {
        let following = Task { try await model.follow() }
        defer { following.cancel() }
        let sample = Sample(
            .dietaryCaffeine, Amount(0.05, .gram), at: clock.now, source: Source("Other"))
        try await store.save(sample)
        for await level in Observations({ model.milligrams }) where level == 50 { break }
        try await store.delete([sample.id])
        for await level in Observations({ model.milligrams }) where level == 0 { break }
        #expect(model.curve.doses.isEmpty)
    }

    @Test func `a drink in the future or a silly amount is refused`() async {
        await #expect(throws: HealthError.self) { try await model.add(coffee, at: at("14:00")) }
        await #expect(throws: HealthError.self) { try await model.add(Drink("", milligrams: -1)) }
    }
}
