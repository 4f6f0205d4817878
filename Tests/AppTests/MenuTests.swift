import Fixtures
import Foundation
import GenkiStore
import Testing
import Walk
import WalkStorage

@MainActor struct MenuTests {
    private let log = FakeWalkLog([10])
    private let model: WalkModel

    init() async throws { model = try await .begun(on: log) }

    private var squats: Int { model.record.todaysMenu[.squats] }
    private var state: WalkRecord.MenuState { model.record.menuState(in: model.history) }
    private var trend: MenuProgress.Trend {
        model.record.settings.menuProgress.trend(on: model.record.today)
    }

    /// Finishes the menu and goes on to the next day, so many times.
    private func finish(times: Int) async throws {
        for _ in 0..<times {
            try await model.finishMenu()
            try await pass(days: 1)
        }
    }

    private func pass(days: Int) async throws {
        log.passDays(Array(repeating: 10, count: days))
        try await model.refresh()
    }

    @Test func `it grows the day after every third finish`() async throws {
        try await finish(times: 2)
        #expect(trend == .grows(afterFinishes: 1))
        try await model.finishMenu()
        #expect(squats == 20)
        #expect(trend == .grows(afterFinishes: 0))
        try await pass(days: 1)
        #expect(squats == 21)
        #expect(trend == .grows(afterFinishes: 3))
    }

    @Test func `it stops growing at twice the counts`() async throws {
        try await finish(times: 65)
        #expect(squats == 40)
        #expect(trend == .fullyGrown)
    }

    @Test func `it eases after a week's break, and only so far`() async throws {
        try await finish(times: 12)
        try await pass(days: 6)
        #expect(squats == 24)
        try await pass(days: 1)
        #expect(squats == 22)
        #expect(trend == .eased)
        try await pass(days: 200)
        #expect(squats == 14)
    }

    @Test func `a count that is set is today's, and the others stay as they were`() async throws {
        try await finish(times: 6)
        try await model.setMenu([.pushUps: 10])
        #expect(
            model.record.todaysMenu.list == "10 push-ups, 22 sit-ups, 22 back extensions, 22 squats"
        )
    }

    @Test func `an own exercise is found again in any spelling, and removed`() async throws {
        try await model.addExercise(named: "Side lunges", count: 10)
        try await model.addExercise(named: "side-lunges", count: 16)
        try await model.removeExercise(named: "sit ups")
        #expect(
            model.record.todaysMenu.list
                == "20 push-ups, 20 back extensions, 20 squats, 16 side lunges")
        try await model.removeExercise(named: "SIDE LUNGES")
        #expect(model.record.todaysMenu.entries.map(\.exercise) == Exercise.standard)
    }

    @Test(arguments: [
        (0, []), (12, [12]), (13, [7, 6]), (26, [9, 9, 8]), (100, [20, 20, 20, 20, 20]),
    ])
    func `a count is cut into even sets`(count: Int, sets: [Int]) throws {
        var menu = StrengthMenu.standard
        try menu.set(.pushUps, to: count)
        #expect(menu.entries[0].sets == sets)
    }

    @Test func `the guide goes round the exercises, and the last set finishes the menu`()
        async throws
    {
        try await model.setMenu([.pushUps: 14, .sitUps: 0, .backExtensions: 0, .squats: 5])
        let person = ScriptedPerson()
        try await model.guideThroughMenu(on: person.sheets)
        #expect(
            person.seen == [
                "💪 Set 1 of 3: 7 push-ups", "💪 Set 2 of 3: 5 squats", "💪 Set 3 of 3: 7 push-ups",
            ])
        #expect(state == .finished)
    }

    @Test func `stopping halfway finishes nothing`() async throws {
        let person = ScriptedPerson(types: "", "q")
        try await model.guideThroughMenu(on: person.sheets)
        #expect(person.seen.count == 2)
        #expect(state == .unlocked)
    }

    @Test func `the offer leads into the guide`() async throws {
        let person = ScriptedPerson(types: "s")
        try await model.celebrate(through: person.sheets)
        #expect(person.seen.count { $0.hasPrefix("💪 Set") } == 8)
        #expect(model.payments == ["goal 10", "strengthMenu 5"])
    }

    @Test func `own exercises, growth and rest days are kept in the store`() async throws {
        let store = try HealthStore.test()
        try await store.save(steps(20_000, "2024-06-01 08:00", "2024-06-01 11:00"))
        let model = try await WalkModel.begun(on: StoreWalkLog(store))
        try await model.addExercise(named: "HKWasUserEntered", count: 8)
        try await model.allowRestDay(true)
        try await model.finishMenu()
        let settings = model.record.settings
        #expect(settings.menu.entries.last?.count == 8)
        #expect(settings.menuProgress == MenuProgress(points: 1, lastFinished: model.record.today))
        #expect(settings.allowsRestDay)
        #expect(
            try await store.samples(of: .workout).map { $0.metadata["exercise HKWasUserEntered"] }
                == [8])
    }
}
