import GenkiStore
import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct WorkoutTests {
    let store: HKHealthStore
    let builder: HKWorkoutBuilder
    let distanceType = HKQuantityType(.distanceWalkingRunning)
    let track = (0..<250).map {
        CLLocation(
            coordinate: CLLocationCoordinate2D(latitude: 35 + Double($0) / 1e4, longitude: 139),
            altitude: 4,
            horizontalAccuracy: 5,
            verticalAccuracy: 5, timestamp: hour(0) + Double($0))
    }

    init() async throws {
        store = try await authorizedStore(for: [
            .workoutType(), HKSeriesType.workoutRoute(), distanceType, pulseType,
        ])
        let configuration = HKWorkoutConfiguration()
        configuration.activityType = .running
        configuration.locationType = .outdoor
        builder = HKWorkoutBuilder(
            healthStore: store, configuration: configuration, device: .local())
    }

    @Test func `a built workout has its totals, active time and samples`() async throws {
        try await store.save(reading(pulseType, 50, perMinute, at: 0.3))
        try await builder.beginCollection(at: hour(0))
        try await builder.addSamples([
            reading(distanceType, 2, .meterUnit(with: .kilo), at: 0.2),
            reading(distanceType, 500, .meter(), at: 0.9),
            reading(pulseType, 120, perMinute, at: 0.1),
            reading(pulseType, 140, perMinute, at: 0.8),
        ])
        try await builder.addWorkoutEvents([
            HKWorkoutEvent(type: .pause, date: hour(0.5)),
            HKWorkoutEvent(type: .resume, date: hour(0.75)),
        ])
        try await builder.endCollection(at: hour(1))
        try await builder.finishWorkout()
        let workout = try #require(
            await store.samples(of: .workoutType(), HKQuery.predicateForWorkouts(with: .running))
                .first as? HKWorkout)
        #expect(
            workout.duration == 2700 && workout.totalDistance?.doubleValue(for: .meter()) == 2500)
        #expect(
            workout.statistics(for: pulseType)?.averageQuantity()?.doubleValue(for: perMinute)
                == 130)
        #expect(workout.workoutEvents?.map(\.type) == [.pause, .resume])
        #expect(workout.metadata?[HKMetadataKeyIndoorWorkout] as? Bool == false)
        #expect(
            try await store.samples(of: pulseType, HKQuery.predicateForObjects(from: workout)).count
                == 2)
    }

    @Test func `a builder refuses steps out of order`() async throws {
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await builder.addMetadata(["a": 1])
        }
        try await builder.beginCollection(at: hour(1))
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await builder.addSamples([reading(pulseType, 60, perMinute, at: 0)])
        }
        await #expect(throws: HKError(.errorInvalidArgument)) { try await builder.finishWorkout() }
        builder.discardWorkout()
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await builder.endCollection(at: hour(2))
        }
    }

    @Test
    func `calls that are not awaited keep their order, and the route is saved with the workout`()
        async throws
    {
        let inbox = Inbox<HKWorkout?>()
        builder.beginCollection(withStart: hour(0)) { _, _ in }
        (builder.seriesBuilder(for: .workoutRoute()) as? HKWorkoutRouteBuilder)?.insertRouteData(
            track
        ) { _, _ in }
        builder.endCollection(withEnd: hour(1)) { _, _ in }
        builder.finishWorkout { workout, _ in inbox.put(workout) }
        let workout = try #require(await inbox.next())
        let routes = HKAnchoredObjectQueryDescriptor(
            predicates: [.workoutRoute(HKQuery.predicateForObjects(from: workout))], anchor: nil)
        #expect(try await routes.result(for: store).addedSamples.map(\.count) == [250])
    }

    @Test func `a route comes back in order and in batches`() async throws {
        let workout = HKWorkout(activityType: .walking, start: hour(0), end: hour(1))
        try await store.save(workout)
        let routeBuilder = HKWorkoutRouteBuilder(healthStore: store, device: nil)
        try await routeBuilder.insertRouteData(track.reversed())
        let route = try await routeBuilder.finishRoute(with: workout, metadata: nil)
        #expect(
            try await store.samples(
                of: HKSeriesType.workoutRoute(), HKQuery.predicateForObjects(from: workout)) == [
                    route
                ])
        let inbox = Inbox<(Int?, Bool)>()
        store.execute(
            HKWorkoutRouteQuery(route: route) { _, locations, done, _ in
                inbox.put((locations?.count, done))
            })
        for expected in [(100, false), (100, false), (50, true)] {
            #expect(try await inbox.next() == expected)
        }
        let locations = try await HKWorkoutRouteQueryDescriptor(route).results(for: store).reduce(
            into: []) {
                $0.append($1)
            }
        #expect(locations.map(\.timestamp) == track.map(\.timestamp))
        #expect(abs(locations[0].distance(from: locations[100]) - 1112) < 1)
    }

    @Test func `samples join a workout that is already saved`() async throws {
        let workout = HKWorkout(activityType: .yoga, start: hour(0), end: hour(1))
        try await store.save(workout)
        try await store.addSamples([reading(pulseType, 70, perMinute, at: 0.5)], to: workout)
        #expect(
            try await store.samples(of: pulseType, HKQuery.predicateForObjects(from: workout)).count
                == 1)
        #expect(
            try await store.samples(
                of: .workoutType(), HKQuery.predicateForWorkouts(with: .greaterThan, duration: 3000)
            ) == [workout])
    }

    @Test func `a workout's events are in the order of their dates`() async throws {
        try await builder.beginCollection(at: hour(0))
        try await builder.addWorkoutEvents(
            [0.7, 0.2].map { HKWorkoutEvent(type: .marker, date: hour($0)) })
        try await builder.endCollection(at: hour(1))
        #expect(
            try await builder.finishWorkout()?.workoutEvents?.map(\.date) == [hour(0.2), hour(0.7)])
    }

    @Test func `a pause with a length, or an event outside its workout, stops the program`() async {
        let lap = HKWorkoutEvent(
            type: .lap, dateInterval: DateInterval(start: hour(0), duration: 60), metadata: nil)
        #expect(lap.dateInterval.duration == 60)
        await #expect(processExitsWith: .failure) {
            _ = HKWorkoutEvent(
                type: .pause, dateInterval: DateInterval(start: hour(0), duration: 60),
                metadata: nil)
        }
        await #expect(processExitsWith: .failure) {
            _ = HKWorkout(
                activityType: .yoga, start: hour(0), end: hour(1),
                workoutEvents: [HKWorkoutEvent(type: .marker, date: hour(2))],
                totalEnergyBurned: nil, totalDistance: nil, metadata: nil)
        }
    }

    @Test func `metadata of a wrong type fails and leaves the builder's as it was`() async throws {
        try await builder.beginCollection(at: hour(0))
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await builder.addMetadata(["fine": 1, "list": [1]])
        }
        #expect(Array(builder.metadata.keys) == [HKMetadataKeyIndoorWorkout])
    }

    @Test func `a workout's route builder takes no locations after the finish`() async throws {
        let route = try #require(
            builder.seriesBuilder(for: .workoutRoute()) as? HKWorkoutRouteBuilder)
        try await builder.beginCollection(at: hour(0))
        try await builder.endCollection(at: hour(1))
        try await builder.finishWorkout()
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await route.insertRouteData(track)
        }
    }

    @Test func `a locked phone saves a route, but does not hand it back`() async throws {
        let workout = HKWorkout(activityType: .walking, start: hour(0), end: hour(1))
        let route = HKWorkoutRouteBuilder(healthStore: store, device: nil)
        try await store.save(workout)
        try await route.insertRouteData(track)
        TestPhone.current.lock()
        await #expect(throws: HKError(.errorDatabaseInaccessible)) {
            try await route.finishRoute(with: workout, metadata: nil)
        }
        try await TestPhone.current.unlock()
        #expect(try await store.samples(of: HKSeriesType.workoutRoute()).count == 1)
    }

    @Test func `added samples enter a saved workout's statistics, but not its totals`() async throws
    {
        let workout = HKWorkout(
            activityType: .running, start: hour(0), end: hour(1), duration: 0,
            totalEnergyBurned: nil,
            totalDistance: HKQuantity(unit: .meter(), doubleValue: 5000), metadata: nil)
        let first = HKQuantitySample(
            type: distanceType, quantity: HKQuantity(unit: .meter(), doubleValue: 300),
            start: hour(0), end: hour(0.1),
            device: .local(), metadata: nil)
        try await store.save(workout)
        try await store.addSamples(
            [first, reading(pulseType, 120, perMinute, at: 0.1)], to: workout)
        try await store.addSamples(
            [first, reading(distanceType, 200, .meter(), at: 0.5)], to: workout)
        let found = try #require(await store.samples(of: .workoutType()).first as? HKWorkout)
        #expect(found.totalDistance == workout.totalDistance)
        #expect(
            found.statistics(for: distanceType)?.sumQuantity()?.doubleValue(for: .meter()) == 500)
        #expect(
            found.statistics(for: pulseType)?.maximumQuantity()?.doubleValue(for: perMinute) == 120)
        #expect(try await store.samples(of: distanceType).map(\.device) == [nil, nil])
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await store.addSamples([found], to: workout)
        }
    }

    @Test func `samples are not saved when their workout is not`() async throws {
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await store.addSamples(
                [reading(pulseType, 70, perMinute, at: 0.5)],
                to: HKWorkout(activityType: .yoga, start: hour(0), end: hour(1)))
        }
        #expect(try await store.samples(of: pulseType).isEmpty)
    }

    @Test func `a builder refuses events outside its workout`() async throws {
        try await builder.beginCollection(at: hour(1))
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await builder.addWorkoutEvents([HKWorkoutEvent(type: .marker, date: hour(0))])
        }
        try await builder.addWorkoutEvents([HKWorkoutEvent(type: .marker, date: hour(3))])
        try await builder.endCollection(at: hour(2))
        await #expect(throws: HKError(.errorInvalidArgument)) { try await builder.finishWorkout() }
    }

    @Test func `a route keeps its metadata, which only its readers see`() async throws {
        let route = try #require(
            builder.seriesBuilder(for: .workoutRoute()) as? HKWorkoutRouteBuilder)
        try await builder.beginCollection(at: hour(0))
        try await route.insertRouteData(track)
        try await route.addMetadata(["park": "Ueno", "laps": 1])
        try await route.addMetadata(["laps": 2])
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await route.addMetadata(["laps": [3]])
        }
        try await builder.endCollection(at: hour(1))
        let workout = try #require(await builder.finishWorkout())
        let inPark = HKQuery.predicateForObjects(withMetadataKey: "park", allowedValues: ["Ueno"])
        let found = try await store.samples(of: HKSeriesType.workoutRoute(), inPark)
        #expect(
            found.map { $0.metadata?["laps"] as? Int } == [2] && workout.metadata?["park"] == nil)
        try await TestPhone.current.store.grant([.read(.workout)], to: "Other")
        let seen = try await TestPhone.current.store.client(named: "Other").sample(workout.uuid)
        #expect(seen?.workout?.routeMetadata == [:])
    }

    @Test func `only a higher sync version replaces a route`() async throws {
        let workout = HKWorkout(activityType: .walking, start: hour(0), end: hour(1))
        try await store.save(workout)
        for (count, version) in [(10, 1), (30, 3), (20, 2)] {
            let route = HKWorkoutRouteBuilder(healthStore: store, device: nil)
            try await route.insertRouteData(Array(track.prefix(count)))
            try await route.finishRoute(
                with: workout,
                metadata: [HKMetadataKeySyncIdentifier: "walk", HKMetadataKeySyncVersion: version])
        }
        let route = try #require(
            await store.samples(of: HKSeriesType.workoutRoute()).first as? HKWorkoutRoute)
        #expect(route.count == 30 && route.metadata?[HKMetadataKeySyncVersion] as? Int == 3)
    }

    @Test func `after a failed insertion a route can only be finished`() async throws {
        let workout = HKWorkout(activityType: .walking, start: hour(0), end: hour(1))
        let route = HKWorkoutRouteBuilder(healthStore: store, device: nil)
        try await store.save(workout)
        try await route.insertRouteData(track)
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await route.insertRouteData([])
        }
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await route.insertRouteData(track)
        }
        #expect(try await route.finishRoute(with: workout, metadata: nil).count == 250)
    }
}
