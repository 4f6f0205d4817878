import HealthKit
import HealthKitTesting
import Testing

/// Puts each call to a delegate into words.
private final class Listener: NSObject, HKWorkoutSessionDelegate, HKLiveWorkoutBuilderDelegate,
    @unchecked Sendable
{
    private let inbox = Inbox<String>()

    func next(_ count: Int) async throws -> [String] {
        var calls: [String] = []
        while calls.count < count { calls.append(try await inbox.next()) }
        return calls
    }

    func workoutSession(
        _ session: HKWorkoutSession, didChangeTo new: HKWorkoutSessionState,
        from old: HKWorkoutSessionState, date: Date
    ) {
        note("\(old) to \(new) at \(date.timeIntervalSince(hour(0)) / 3600)")
    }

    func workoutSession(_ session: HKWorkoutSession, didFailWithError error: any Error) {
        note("\((error as? HKError)?.code ?? .unknownError)")
    }

    func workoutSession(_ session: HKWorkoutSession, didGenerate event: HKWorkoutEvent) {
        note("\(event.type)")
    }

    func workoutBuilder(_ builder: HKLiveWorkoutBuilder, didCollectDataOf types: Set<HKSampleType>)
    {
        note(types.map(\.identifier).sorted().joined(separator: " "))
    }

    func workoutBuilderDidCollectEvent(_ builder: HKLiveWorkoutBuilder) { note("collected") }

    private func note(_ call: String) {
        inbox.put(Thread.isMainThread ? "on the main thread" : call)
    }
}

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct SessionTests {
    let phone = TestPhone.current
    let store = HKHealthStore()
    let configuration = HKWorkoutConfiguration()
    let distanceType = HKQuantityType(.distanceWalkingRunning)
    let session: HKWorkoutSession
    let builder: HKLiveWorkoutBuilder
    private let listener = Listener()

    init() async throws {
        try await store.requestAuthorization(
            toShare: [.workoutType(), stepType], read: [pulseType, distanceType, stepType])
        phone.setClock(to: hour(0))
        configuration.activityType = .running
        session = try HKWorkoutSession(healthStore: store, configuration: configuration)
        builder = session.associatedWorkoutBuilder()
        builder.dataSource = HKLiveWorkoutDataSource(
            healthStore: store, workoutConfiguration: configuration)
        session.delegate = listener
        builder.delegate = listener
    }

    func pulse(_ rate: Double, at time: Double) -> HKQuantitySample {
        reading(pulseType, rate, perMinute, at: time)
    }

    @Test func `a session goes through its states, and its pause reaches the workout`() async throws
    {
        session.prepare()
        session.startActivity(with: nil)
        builder.beginCollection(withStart: hour(0)) { _, _ in }
        phone.setClock(to: hour(1))
        session.pause()
        phone.setClock(to: hour(1.5))
        session.resume()
        phone.setClock(to: hour(3))
        session.stopActivity(with: hour(2))
        session.end()
        #expect(
            try await listener.next(10) == [
                "notStarted to prepared at 0.0", "prepared to running at 0.0",
                "running to paused at 1.0", "pause",
                "collected", "paused to running at 1.5", "resume", "collected",
                "running to stopped at 2.0",
                "stopped to ended at 3.0",
            ])
        #expect(
            session.state == .ended && session.startDate == hour(0) && session.endDate == hour(2))
        #expect(builder.elapsedTime == 2.5 * 3600)
        try await builder.endCollection(at: hour(2))
        let workout = try #require(await builder.finishWorkout())
        #expect(
            workout.duration == 1.5 * 3600
                && workout.workoutEvents?.map(\.type) == [.pause, .resume])
    }

    @Test func `a call that the state does not allow changes nothing`() async throws {
        session.pause()
        session.stopActivity(with: nil)
        session.end()
        session.startActivity(with: hour(1))
        session.prepare()
        session.resume()
        session.stopActivity(with: hour(2))
        session.startActivity(with: hour(3))
        session.end()
        #expect(
            try await listener.next(3) == [
                "notStarted to running at 1.0", "running to stopped at 2.0",
                "stopped to ended at 0.0",
            ])
    }

    @Test func `a second session on the phone ends the first, and one on another phone does not`()
        async throws
    {
        let second = try HKWorkoutSession(
            healthStore: await phone.otherApp(named: "Rival"), configuration: configuration)
        let distant = try HKWorkoutSession(
            healthStore: await TestPhone().watch(), configuration: configuration)
        second.delegate = listener
        distant.delegate = listener
        session.startActivity(with: nil)
        distant.startActivity(with: hour(0))
        #expect(
            try await listener.next(2) == [
                "notStarted to running at 0.0", "notStarted to running at 0.0",
            ])
        phone.setClock(to: hour(1))
        second.startActivity(with: nil)
        #expect(
            try await listener.next(3) == [
                "errorAnotherWorkoutSessionStarted", "running to ended at 1.0",
                "notStarted to running at 1.0",
            ])
        #expect(
            [session, second, distant].map(\.state) == [.ended, .running, .running]
                && session.endDate == hour(1))
    }

    @Test func `a builder collects what a watch saves, with no permission to share it`()
        async throws
    {
        let watch = try await phone.watch()
        try await watch.save(pulse(50, at: 0.1))
        builder.beginCollection(withStart: hour(0)) { _, _ in }
        try await watch.save([
            pulse(140, at: 0.4), pulse(160, at: 0.2), pulse(55, at: -1), steps(9, 0.1, 0.2),
        ])
        #expect(try await listener.next(1) == [pulseType.identifier])
        #expect(
            builder.statistics(for: pulseType)?.mostRecentQuantity()?.doubleValue(for: perMinute)
                == 140)
        try await watch.save(reading(distanceType, 800, .meter(), at: 0.5))
        try await builder.endCollection(at: hour(1))
        try await watch.save(pulse(60, at: 0.9))
        let workout = try #require(await builder.finishWorkout())
        #expect(Set(workout.allStatistics.keys) == [pulseType, distanceType])
        #expect(workout.totalDistance?.doubleValue(for: .meter()) == 800)
        let own = try await store.samples(of: pulseType, HKQuery.predicateForObjects(from: workout))
        #expect(
            own.map(\.startDate) == [hour(0.2), hour(0.4)]
                && own.first?.source.name == "Apple Watch")
    }

    @Test func `the data source and the permission to read choose the samples`() async throws {
        let watch = try await phone.watch()
        let source = try #require(builder.dataSource)
        let energyType = HKQuantityType(.activeEnergyBurned)
        #expect(
            source.typesToCollect == [
                pulseType, distanceType, energyType, HKQuantityType(.basalEnergyBurned),
            ])
        source.disableCollection(for: pulseType)
        source.enableCollection(
            for: stepType, predicate: HKQuery.predicateForSamples(withStart: hour(0.5), end: nil))
        try await builder.beginCollection(at: hour(0))
        try await watch.save([
            pulse(140, at: 0.1), steps(10, 0.1, 0.2), steps(20, 0.6, 0.7),
            reading(energyType, 5, .kilocalorie(), at: 0.1),
        ])
        try await builder.endCollection(at: hour(1))
        #expect(builder.allStatistics.mapValues(\.steps) == [stepType: 20])
    }

    @Test func `what the app adds is announced and counts once`() async throws {
        builder.dataSource?.enableCollection(for: stepType, predicate: nil)
        try await builder.beginCollection(at: hour(0))
        try await builder.addSamples([steps(10, 0.1, 0.2)])
        try await builder.endCollection(at: hour(1))
        try await builder.addWorkoutEvents([HKWorkoutEvent(type: .marker, date: hour(0.5))])
        #expect(try await listener.next(2) == [stepType.identifier, "collected"])
        #expect(builder.statistics(for: stepType)?.steps == 10)
    }

    @Test func `a builder can leave out its session's events`() async throws {
        builder.shouldCollectWorkoutEvents = false
        session.startActivity(with: nil)
        try await builder.beginCollection(at: hour(0))
        session.pause()
        try await builder.endCollection(at: hour(1))
        #expect(
            session.state == .paused && builder.workoutEvents.isEmpty
                && builder.elapsedTime(at: hour(1)) == 3600)
    }

    @Test func `a session keeps one builder and its own configuration`() {
        configuration.activityType = .yoga
        session.workoutConfiguration.activityType = .golf
        #expect(session.workoutConfiguration.activityType == .running)
        #expect(
            session.associatedWorkoutBuilder() === builder && builder.workoutSession === session)
    }
}
