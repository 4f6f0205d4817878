import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct StatisticsTests {
    let store: HKHealthStore
    let daily = DateComponents(calendar: gregorian(), day: 1)

    init() async throws { store = try await authorizedStore(for: [stepType, pulseType]) }

    @Test func `no samples is an error for the query and nil for the descriptor`() async throws {
        await #expect(throws: HKError(.errorNoData)) { try await store.statistics() }
        #expect(
            try await HKStatisticsQueryDescriptor(
                predicate: .quantitySample(type: stepType), options: .cumulativeSum
            )
            .result(for: store) == nil)
    }

    @Test func `the Watch hides what the app counted at the same time`() async throws {
        try await store.save(steps(200, 0, 2))
        try await TestPhone.current.watch().save(steps(150, 1, 2))
        let statistics = try await store.statistics(options: [
            .cumulativeSum, .separateBySource, .duration,
        ])
        #expect(statistics.steps == 250)
        #expect(statistics.sumQuantity(for: .default())?.doubleValue(for: .count()) == 200)
        #expect(statistics.duration()?.doubleValue(for: .hour()) == 2)
    }

    @Test
    func
        `a window takes its share of an overlapping sample, and a strict one takes all of it`()
        async throws
    {
        try await store.save(steps(100, 23, 25))
        #expect(
            try await store.statistics(
                of: stepType, HKQuery.predicateForSamples(withStart: hour(0), end: hour(24))
            )
            .steps == 50)
        #expect(
            try await store.statistics(
                of: stepType, HKQuery.predicateForSamples(withStart: hour(24), end: hour(48))
            )
            .steps == 50)
        let strict = HKQuery.predicateForSamples(
            withStart: hour(0), end: hour(24), options: .strictStartDate)
        #expect(try await store.statistics(of: stepType, strict).steps == 100)
    }

    @Test func `steps saved at an instant count in full before the day is over`() async throws {
        try await store.save(steps(800, 9, 9))
        #expect(
            try await store.statistics(
                of: stepType, HKQuery.predicateForSamples(withStart: hour(0), end: hour(10))
            )
            .steps == 800)
    }

    @Test func `only the figures that were asked for are there`() async throws {
        try await store.save(
            [60, 90, 75].enumerated().map { reading(pulseType, $1, perMinute, at: Double($0)) })
        let statistics = try await store.statistics(
            of: pulseType, options: [.discreteAverage, .discreteMax, .mostRecent])
        let figures = [
            statistics.averageQuantity(), statistics.maximumQuantity(),
            statistics.mostRecentQuantity(),
            statistics.minimumQuantity(),
        ]
        #expect(figures.map { $0?.doubleValue(for: perMinute) } == [75, 90, 75, nil])
        #expect(
            statistics.mostRecentQuantityDateInterval()?.start == hour(2)
                && statistics.sources == nil)
    }

    @Test func `enumeration includes empty intervals and can be stopped`() async throws {
        try await store.save([steps(1, 1, 2), steps(2, 4, 5), steps(3, 52, 53)])
        let collection = try await HKStatisticsCollectionQueryDescriptor(
            predicate: .quantitySample(type: stepType), options: .cumulativeSum,
            anchorDate: hour(3),
            intervalComponents: daily
        ).result(for: store)
        var sums: [Double?] = []
        collection.enumerateStatistics(from: hour(0), to: hour(500)) { day, stop in
            sums.append(day.steps)
            stop.pointee = ObjCBool(sums.count == 5)
        }
        #expect(sums == [1, 2, nil, 3, nil])
        #expect(collection.statistics().map(\.startDate) == [hour(-21), hour(3), hour(51)])
    }

    @Test func `days keep their clock time when clocks change`() async throws {
        let collection = try await HKStatisticsCollectionQueryDescriptor(
            predicate: .quantitySample(type: stepType), options: .cumulativeSum,
            anchorDate: hour(5),
            intervalComponents: DateComponents(calendar: gregorian(in: "America/New_York"), day: 1)
        ).result(for: store)
        let sunday = try #require(collection.statistics(for: hour(6 * 24 + 12)))
        #expect(sunday.endDate.timeIntervalSince(sunday.startDate) == 23 * 3600)
    }

    @Test func `the update handler gets each interval that changes`() async throws {
        let query = HKStatisticsCollectionQuery(
            quantityType: stepType, quantitySamplePredicate: nil, options: .cumulativeSum,
            anchorDate: hour(0),
            intervalComponents: daily)
        let first = Inbox<Int?>()
        let updates = Inbox<(Date?, Double?)>()
        let sample = steps(9, 30, 31)
        query.initialResultsHandler = { _, collection, _ in
            first.put(collection?.statistics().count)
        }
        query.statisticsUpdateHandler = { _, day, _, _ in updates.put((day?.startDate, day?.steps))
        }
        store.execute(query)
        defer { store.stop(query) }
        #expect(try await first.next() == 0)
        try await store.save(sample)
        #expect(try await updates.next() == (hour(24), 9))
        try await store.delete(sample)
        #expect(try await updates.next() == (hour(24), nil))
    }

    @Test func `an interval of no length is an error`() async {
        let descriptor = HKStatisticsCollectionQueryDescriptor(
            predicate: .quantitySample(type: stepType), options: .cumulativeSum,
            anchorDate: hour(0),
            intervalComponents: DateComponents())
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await descriptor.result(for: store)
        }
    }
}
