import Fixtures
import Foundation
import GenkiStore
import Observation
import Presentation
import Synchronization
import Testing
import Walk
import WalkStorage

struct LifetimeTests {
    @Test func `days more than a century back are not read`() async throws {
        let store = try HealthStore.test()
        try await store.save(steps(5, "1824-05-01 10:00", "1824-05-01 11:00"))
        try await store.save(steps(7, "10:00", "11:00"))
        #expect(try await StoreWalkLog(store).record().days.map(\.day) == [mayDay])
    }
}

@MainActor struct WalkTests {
    @Test func `the model follows another's save, and pays for it`() async throws {
        let store = try HealthStore.test()
        try await store.save(steps(5, "10:00", "11:00"))
        let model = try await WalkModel.begun(on: StoreWalkLog(store))
        let following = Task { try await model.follow() }
        defer { following.cancel() }
        try await store.save(
            Sample(
                .distanceWalkingRunning, Amount(11, .kilometer), from: at("12:00"), to: at("14:00"))
        )
        for await balance in Observations({ model.record.ledger.balance }) where balance > 0 {
            break
        }
        #expect(model.history[mayDay].total.distance == 11_000)
    }

    @Test func `a streak survives a day that is not over, and not a missed one`() async throws {
        let log = FakeWalkLog([10, 10, 10, 2, 11, 12, 3])
        let model = try await WalkModel.begun(on: log)
        #expect(
            model.history.streak(on: mayDay) == 2 && model.history.longestStreak?.count == 3
                && model.history.week(of: mayDay).distance == 26_000)
        log.state.withLock { $0.today = mayDay + 1 }
        try await model.refresh()
        #expect(model.history.streak(on: mayDay + 1) == 0)
    }

    @Test func `history is paid only once the goal is chosen, and only once`() async throws {
        let model = WalkModel(log: FakeWalkLog(Array(repeating: 8, count: 10)))
        try await model.refresh()
        #expect(model.record.ledger.entries.isEmpty)
        try await model.askForGoal(
            through: SheetQueue(presenter: TerminalPresenter(write: { _ in }, ask: { _ in "8 km" }))
        )
        try await model.refresh()
        // Ten goals, a perfect week, streaks of 3 and 7, and 50 km.
        #expect(model.record.ledger.balance == 100 + 30 + 15 + 50 + 50)
    }

    @Test func `a new goal applies from its date`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog([6, 6, 6]))
        try await model.setGoal(5000, from: mayDay - 1)
        #expect(
            model.history.days.map(\.reachedGoal) == [false, true, true]
                && model.record.ledger.balance == 20)
    }

    @Test func `stride is measured, else worked out, else guessed from height`() {
        var record = WalkRecord(today: mayDay)
        record.days = [CountedDay(mayDay, steps: .init(1000))]
        record.height = 1.7
        #expect(WalkHistory(record).stride?.basis == .height)
        record.days.insert(CountedDay(mayDay - 1, distance: .init(800), steps: .init(1000)), at: 0)
        #expect(
            WalkHistory(record)[mayDay].total.distance == 800
                && WalkHistory(record)[mayDay].total.isEstimated)
        record.measuredStepLength = 0.7
        #expect(
            WalkHistory(record).stride?.basis == .measured
                && WalkHistory(record).lifetime.distance == 1500)
    }

    @Test func `goal, coins and menu appear in order, once`() async throws {
        var shown: [Character?] = []
        let model = try await WalkModel.begun(on: FakeWalkLog([10.5]))
        let sheets = SheetQueue(
            presenter: TerminalPresenter(write: { shown.append($0.first) }, ask: nil))
        for _ in 0..<2 { try await model.celebrate(through: sheets) }
        #expect(shown == ["🎉", "🪙", "💪"])
    }

    @Test func `a celebration that nobody saw is kept`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog([10.5]))
        let sheets = SheetQueue(presenter: TerminalPresenter(write: { _ in }, ask: nil))
        sheets.close()
        try await model.celebrate(through: sheets)
        #expect(model.hasNews && model.record.settings.celebratedDay == nil)
    }

    @Test func `redeeming cannot overdraw`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog([10]))
        try await model.add(Reward("Cake", coins: 6))
        try await model.redeem("cake")
        await #expect(throws: HealthError.self) { try await model.redeem("Cake") }
        #expect(model.record.ledger.balance == 4)
    }

    @Test func `typed distance earns nothing, and undoing an import reverses its coins`()
        async throws
    {
        let store = try HealthStore.test()
        try await store.save(
            Sample(
                .distanceWalkingRunning, Amount(20, .kilometer), at: at("2024-05-05"),
                metadata: [MetadataKey.wasUserEntered: true]))
        let file = export([Record(11, "10:00", "12:00").of("DistanceWalkingRunning", in: "km")])
        let number = try await store.importing(file).number
        let model = try await WalkModel.begun(on: StoreWalkLog(store))
        #expect(model.history.lifetime.distance == 31_000 && model.record.ledger.balance == 10)
        try await store.undoImport(number)
        try await model.refresh()
        try await store.importing(file)
        try await model.refresh()
        #expect(model.record.ledger.entries.map(\.coins) == [10, -10, 10])
    }

    @Test func `a new zone pays no walk twice, and a higher goal takes nothing back`() async throws
    {
        let clock = TestClock(at("2024-04-01 12:00"))
        let store = try HealthStore.inMemory(options: .test(clock: clock))
        let model = WalkModel(log: StoreWalkLog(store))
        try await model.setGoal(Goals.standard, from: nil)
        clock.now = at("2024-06-01 12:00")
        try await store.importing(
            export([Record(11, "10:00", "12:00").of("DistanceWalkingRunning", in: "km")]))
        try await model.refresh()
        try await store.setCalendar(newYork)
        try await model.refresh()
        try await model.setGoal(12_000, from: nil)
        try await store.undoImport(store.importing(export([Record(5, "15:00", "15:01")])).number)
        try await model.refresh()
        #expect(model.record.ledger.entries.map(\.coins) == [10, -10, 10])
    }

    @Test func `the menu is unlocked for a 25-hour day, saves a workout, and locks at midnight`()
        async throws
    {
        let clock = TestClock(at("2026-11-01 23:30", in: newYork))
        let store = try HealthStore.inMemory(options: .test(clock: clock))
        try await store.setCalendar(newYork)
        try await store.save(
            ["00:10", "23:00"].map { at("2026-11-01 " + $0, in: newYork) }.map {
                Sample(.distanceWalkingRunning, Amount(5, .kilometer), from: $0, to: $0 + 1500)
            })
        let model = try await WalkModel.begun(on: StoreWalkLog(store))
        try await model.setMenu([.squats: 50])
        try await model.finishMenu()
        await #expect(throws: HealthError.self) { try await model.finishMenu() }
        #expect(
            try await store.samples(of: .workout).map { $0.metadata["squats"] } == [50]
                && model.record.ledger.balance == 15)
        clock.now += 1800
        try await model.refresh()
        #expect(model.record.menuState(in: model.history) == .locked)
    }
}
