import DemoData
import Fixtures
import Foundation
import GenkiStore
import Testing
import Walk
import WalkStorage

struct BestEffortTests {
    /// Tries a stretch from every metre. The legs' lengths are whole metres.
    private func bruteForceTime(over meters: Int, in legs: [Leg]) -> Double? {
        let secondsPerMeter = legs.flatMap {
            Array(repeating: $0.seconds / $0.meters, count: Int($0.meters))
        }
        guard secondsPerMeter.count >= meters else { return nil }
        var elapsed = [0.0]
        for seconds in secondsPerMeter {
            elapsed.append(elapsed[elapsed.count - 1] + seconds)
        }
        return zip(elapsed, elapsed.dropFirst(meters)).map { $1 - $0 }.min()
    }

    @Test(arguments: 1...30)
    func `the fastest stretch is the one that trying every metre finds`(seed: Int) {
        var generator = SeededGenerator(seed: seed)
        let legs = (0..<Int.random(in: 3...150, using: &generator)).map { _ in
            let meters = Double(Int.random(in: 5...300, using: &generator))
            return Leg(meters, in: meters / .random(in: 0.8...4, using: &generator))
        }
        let route = RouteAnalysis(northward(legs, pointsPerLeg: 1))
        for meters in [1000, 5000, 10_000, 21_097] {
            let expected = bruteForceTime(over: meters, in: legs)
            #expect(
                isNear(route.fastestTime(over: Double(meters)), expected, within: 0.01),
                "\(meters) m")
        }
    }

    @Test func `standing still and a wild point make no effort slower or faster`() {
        var points = northward(Leg(500, in: 400), Leg(0, in: 900), Leg(600, in: 480))
        points[25].longitude += 0.5
        #expect(isNear(RouteAnalysis(points).fastestTime(over: 1000), 800, within: 0.01))
    }

    @Test func `a digest has each whole ten kilometres, and the half marathon`() {
        let digest = RouteDigest(
            RouteAnalysis(northward(Leg(10_000, in: 8000), Leg(15_000, in: 9000))), of: .walking)
        #expect(digest.tenKilometerTimes.map { $0.rounded() } == [8000, 6000])
        #expect(isNear(digest.bestTimes[.halfMarathon], 9000 + 6097.5 * 0.8, within: 0.01))
    }
}

@MainActor struct SpeedTests {
    private let log = FakeWalkLog([1])
    private var history: WalkHistory { WalkHistory(log.record()) }

    @Test func `the latest, the best and each month come from the tens`() {
        log.add(northward(Leg(10_500, in: 8400)), on: mayDay - 40)
        log.add(northward(Leg(10_000, in: 6000)), on: mayDay - 20)
        log.add(northward(Leg(10_000, in: 10_000)), on: mayDay - 10)
        log.add(northward(Leg(2000, in: 900)), on: mayDay)
        let speeds = history.walking
        #expect(speeds.latest?.seconds.rounded() == 10_000)
        #expect(speeds.fastest?.day == mayDay - 20)
        #expect(speeds.months.map { ($0.speed * 100).rounded() } == [125, 125])
        #expect(speeds.best(over: .kilometer)?.day == mayDay)
    }

    @Test func `shorter routes stand in until one reaches ten kilometres`() {
        log.add(northward(Leg(4000, in: 3000)), on: mayDay)
        #expect(history.walking.isProjected)
        #expect(history.walking.latest?.timeForTen.rounded() == 7500)
    }

    @Test func `walking and running are apart, and a ride is neither`() {
        log.add(northward(Leg(1000, in: 700)), as: .hiking, on: mayDay)
        log.add(northward(Leg(1000, in: 300)), as: .running, on: mayDay)
        log.add(northward(Leg(1000, in: 200)), as: .cycling, on: mayDay)
        #expect(history.walking.best(over: .kilometer)?.seconds.rounded() == 700)
        #expect(history.running.best(over: .kilometer)?.seconds.rounded() == 300)
    }

    @Test func `a bus ride within a walk is in no effort, and the walking around it is`() {
        log.add(northward(Leg(4000, in: 2880), Leg(3000, in: 360), Leg(3100, in: 2480)), on: mayDay)
        let speeds = history.walking
        #expect(speeds.best(over: .kilometer)?.seconds.rounded() == 720)
        #expect(speeds.best(over: .fiveKilometers) == nil)
        #expect(speeds.tens.isEmpty)
        #expect(isNear(speeds.latest?.speed, 7100 / 5360, within: 0.01))
    }

    @Test func `a run that was recorded as a walk sets no walking record`() {
        log.add(northward(Leg(3000, in: 900)), on: mayDay)
        #expect(history.walking.best(over: .kilometer) == nil)
    }

    @Test func `a new best earns coins once, and a first effort or a slower one none`() async throws
    {
        let model = try await WalkModel.begun(on: log)
        for seconds in [700.0, 710, 690, 690] {
            log.passDays([1])
            log.add(northward(Leg(1000, in: seconds)), on: log.record().today)
            try await model.refresh()
        }
        #expect(model.payments == ["walking1km 15"])
    }

    @Test func `an undone import takes its best and its coins back`() async throws {
        let store = try HealthStore.test()
        try await store.save(Sample(.walking, along: northward(Leg(1100, in: 900))))
        try await store.save(steps(5, "10:00", "11:00"))
        let model = try await WalkModel.begun(on: StoreWalkLog(store))
        let faster = northward(Leg(1100, in: 770), at: at("2024-06-01 08:00"))
        let number = try await store.importing(gpx(faster)).number
        try await model.refresh()
        #expect(model.history.walking.best(over: .kilometer)?.seconds.rounded() == 700)
        try await store.undoImport(number)
        try await model.refresh()
        #expect(model.payments == ["walking1km 15", "walking1km -15"])
    }
}
