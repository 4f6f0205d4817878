import Fixtures
import Foundation
import GenkiStore
import Testing
import Walk
import WalkStorage

private func days(_ count: Int, of kilometers: Double) -> [Double] {
    Array(repeating: kilometers, count: count)
}

@MainActor struct WelcomeGiftTests {
    @Test func `years of history pay one gift, and today pays as any day does`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog(days(1825, of: 11)))
        #expect(model.payments == ["welcome 300", "goal 10"])
    }

    @Test func `past days count for badges and records`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog(days(40, of: 11)))
        #expect(model.outlook.timesEarned(.goal) == 40)
        #expect(model.outlook.timesEarned(.streak(days: 30)) == 1)
        #expect(model.history.longestStreak?.count == 40)
    }

    @Test func `a badge from the past is not paid when it is reached again`() async throws {
        let log = FakeWalkLog([10, 10, 10, 0])
        let model = try await WalkModel.begun(on: log)
        log.passDays([10, 10, 10])
        try await model.refresh()
        #expect(
            model.payments.sorted() == [
                "goal 10", "goal 10", "goal 10", "lifetime50 50", "welcome 45",
            ])
    }

    @Test func `history that arrives later tops the gift up, and no further`() async throws {
        let log = FakeWalkLog([10, 0])
        let model = try await WalkModel.begun(on: log)
        #expect(model.record.ledger.balance == 10)
        let older = FakeWalkLog(days(500, of: 11)).record().days.dropLast(2)
        log.state.withLock { $0.days = older + $0.days }
        try await model.refresh()
        #expect(model.record.ledger.balance == 300)
    }

    @Test func `a lower goal for all time pays nothing beyond the gift`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog(days(200, of: 2) + [0]))
        try await model.setGoal(1000, from: nil)
        #expect(model.record.ledger.balance == 300)
    }

    @Test func `someone who began before there was a gift is paid for all history`() async throws {
        let log = FakeWalkLog(days(40, of: 11))
        log.state.withLock { $0.settings.goals.first = Goals.standard }
        let model = try await WalkModel.begun(on: log)
        #expect(model.payments.count { $0 == "goal 10" } == 40)
        #expect(!model.payments.contains { $0.hasPrefix("welcome") })
    }

    @Test func `the first day is kept in the store`() async throws {
        let clock = TestClock(at("2024-05-02 12:00"))
        let store = try HealthStore.inMemory(options: .test(clock: clock))
        try await store.save(steps(20_000, "10:00", "13:00"))
        _ = try await WalkModel.begun(on: StoreWalkLog(store))
        clock.now += 5 * Seconds.perDay
        let model = try await WalkModel.loaded(from: store)
        #expect(model.record.settings.firstDay == mayDay + 1)
        #expect(model.payments == ["welcome 10"])
    }
}

@MainActor struct OutlookTests {
    @Test func `the nearer badge is first, with the way to it`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog([1, 10, 10, 0]))
        let badges = model.outlook.nextBadges
        #expect(badges.map(\.achievement) == [.streak(days: 3), .milestone(kilometers: 50)])
        #expect(badges.map(\.way) == [.goalDays(1), .meters(29_000)])
        #expect(isNear(badges[1].progress, 0.42))
    }

    @Test func `a streak that was earned before is not the next badge`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog(days(8, of: 10) + [0, 10]))
        let streak = model.outlook.nextBadges.first { $0.achievement == .streak(days: 14) }
        #expect(streak?.way == .goalDays(13))
    }

    @Test func `a reward's day follows from the last four weeks`() async throws {
        // Every other day reaches the goal, so a day brings five coins.
        let everyOtherDay = (0..<100).map { $0.isMultiple(of: 2) ? 10.0 : 0 }
        let model = try await WalkModel.begun(on: FakeWalkLog(everyOtherDay))
        #expect(model.outlook.coinsPerDay == 5)
        #expect(model.outlook.day(ofReaching: Reward("Shoes", coins: 401)) == mayDay + 21)
        #expect(model.outlook.day(ofReaching: Reward("Cake", coins: 300)) == nil)
    }

    @Test func `someone who earns nothing is promised no day`() async throws {
        let model = try await WalkModel.begun(on: FakeWalkLog(days(5, of: 1)))
        #expect(model.outlook.day(ofReaching: Reward("Cake", coins: 1)) == nil)
    }
}

/// Today is a Wednesday.
@MainActor struct RestDayTests {
    private func streak(_ kilometers: [Double]) async throws -> Int {
        let model = try await WalkModel.begun(on: FakeWalkLog(kilometers))
        try await model.allowRestDay(true)
        return model.history.streak(on: mayDay)
    }

    @Test func `a rest day keeps the streak and adds nothing to it`() async throws {
        #expect(try await streak([10, 10, 0, 10]) == 3)
    }

    @Test func `a second missed day in one week ends it`() async throws {
        #expect(try await streak([10, 0, 0, 10]) == 1)
    }

    @Test func `each week has a rest day of its own`() async throws {
        #expect(try await streak([10, 0, 0, 10, 10]) == 3)
    }

    @Test func `a week with a rest day is not perfect`() async throws {
        let model = try await WalkModel.begun(
            on: FakeWalkLog([10, 10, 10, 0, 10, 10, 10, 10, 10, 10]))
        try await model.allowRestDay(true)
        #expect(model.outlook.timesEarned(.streak(days: 7)) == 1)
        #expect(model.outlook.timesEarned(.perfectWeek) == 0)
    }

    @Test func `what rest days earned stays earned when they are turned off`() async throws {
        let log = FakeWalkLog([10])
        let model = try await WalkModel.begun(on: log)
        try await model.allowRestDay(true)
        log.passDays([10, 0, 10])
        try await model.refresh()
        try await model.allowRestDay(false)
        log.state.withLock { $0.recounts += 1 }
        try await model.refresh()
        #expect(model.record.ledger.balance == 30 + 15)
        #expect(model.history.streak(on: model.record.today) == 1)
    }
}

@MainActor struct TypedWalkTests {
    @Test func `it counts toward the goal, and earns and unlocks nothing`() async throws {
        let store = try HealthStore.test()
        try await store.save(steps(5, "10:00", "11:00"))
        let model = try await WalkModel.begun(on: StoreWalkLog(store))
        try await model.add(TypedWalk(meters: 12_000, minutes: 150), startingAt: nil)
        let today = model.history[model.record.today]
        #expect(today.reachedGoal)
        #expect(today.typedDistance == 12_000)
        #expect(model.record.ledger.entries.isEmpty)
        let error = await #expect(throws: HealthError.self) { try await model.finishMenu() }
        #expect(error?.description.hasPrefix("Typed distance does not unlock") == true)
    }

    @Test func `deleting it takes its distance along`() async throws {
        let store = try HealthStore.test()
        let model = WalkModel(log: StoreWalkLog(store))
        let workout = try await model.add(
            TypedWalk(meters: 3000, minutes: 40), startingAt: at("10:00"))
        #expect(try await store.sum(.distanceWalkingRunning, unit: "m") == 3000)
        try await store.delete([workout.id])
        #expect(try await store.sum(.distanceWalkingRunning) == nil)
    }

    @Test func `with no start it has just ended, and it cannot end later`() async throws {
        let log = FakeWalkLog([])
        let model = WalkModel(log: log)
        let walk = try TypedWalk(meters: 3000, minutes: 40)
        await #expect(throws: HealthError.self) {
            try await model.add(walk, startingAt: at("11:30"))
        }
        try await model.add(walk, startingAt: nil)
        #expect(log.savedWorkouts.withLock { $0.map(\.start) } == [at("11:20")])
    }

    @Test(arguments: [(40_000.0, 3.0), (0, 30), (3000, 0), (3000, 2000), (.nan, 30)])
    func `numbers that no walk has are refused`(meters: Double, minutes: Double) {
        #expect(throws: HealthError.self) { try TypedWalk(meters: meters, minutes: minutes) }
    }
}
