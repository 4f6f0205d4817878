import GenkiStore
import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct HeartbeatTests {
    let store = HKHealthStore()
    let seriesType = HKSeriesType.heartbeat()
    let variabilityType = HKQuantityType(.heartRateVariabilitySDNN)

    /// Readings at one, two and three o'clock. The first has no beats, and the second misses one.
    init() async throws {
        func record(at hour: Int, beats: [String]) -> String {
            let list = beats.map {
                #"<InstantaneousBeatsPerMinute bpm="60" time="\#(hour):00:\#($0) AM"/>"#
            }
            return """
                <Record type="HKQuantityTypeIdentifierHeartRateVariabilitySDNN" \
                sourceName="Apple Watch" unit="ms"
                 value="40" startDate="2026-03-02 0\(hour):00:00 +0000" endDate="2026-03-02 \
                 0\(hour):01:00 +0000">
                <HeartRateVariabilityMetadataList>\
                \(list.joined())</HeartRateVariabilityMetadataList></Record>
                """
        }
        try await ExportTests.importExport(
            #"<HealthData locale="en_US"><ExportDate value="2026-03-05 12:00:00 +0000"/>"#
                + record(at: 1, beats: [])
                + record(at: 2, beats: ["00.50", "01.50", "03.50", "04.50"])
                + record(at: 3, beats: ["01.25"])
                + "</HealthData>")
    }

    func allSeries() async throws -> [HKHeartbeatSeriesSample] {
        try await store.requestAuthorization(toShare: [], read: [seriesType, variabilityType])
        return try await HKSampleQueryDescriptor(
            predicates: [.heartbeatSeries()], sortDescriptors: []
        )
        .result(for: store)
    }

    @Test func `each reading with beats has a series of its own`() async throws {
        let series = try await allSeries()
        #expect(series.map(\.count) == [4, 1] && series.map(\.startDate) == [hour(2), hour(3)])
        #expect(
            series.first?.sampleType
                == HKObjectType.seriesType(forIdentifier: HKDataTypeIdentifierHeartbeatSeries))
        let readings = try await store.samples(of: variabilityType)
        #expect(Set((readings + series).map(\.uuid)).count == 5)
        let late = HKQuery.predicateForSamples(withStart: hour(2.5), end: nil)
        #expect(try await store.samples(of: seriesType, late) == [series[1]])
        #expect(
            try await store.samples(
                of: seriesType, HKQuery.predicateForObject(with: series[0].uuid)) == [series[0]])
    }

    @Test func `a query gives each beat, marks the one after a gap and ends with the last`()
        async throws
    {
        let series = try #require(await allSeries().first)
        let inbox = Inbox<String>()
        store.execute(
            HKHeartbeatSeriesQuery(heartbeatSeries: series) { _, time, gap, done, error in
                inbox.put(
                    """
                    \(time)\(gap ? " gap" : "")\(done ? " done" : "")\(error == nil ? "" : " error")
                    """
                )
            })
        for expected in ["0.5", "1.5", "3.5 gap", "4.5 done"] {
            #expect(try await inbox.next() == expected)
        }
        let beats = try await HKHeartbeatSeriesQueryDescriptor(series).results(for: store).reduce([]
        ) { $0 + [$1] }
        #expect(beats.map(\.timeIntervalSinceStart) == [0.5, 1.5, 3.5, 4.5])
        #expect(beats.map(\.precededByGap) == [false, false, true, false])
    }

    @Test(arguments: [HKSeriesType.heartbeat(), HKQuantityType(.heartRateVariabilitySDNN)])
    func `reading needs both permissions`(revoked: HKSampleType) async throws {
        let series = try #require(await allSeries().first)
        let inbox = Inbox<HKError.Code?>()
        try await TestPhone.current.revokeAccess(to: [revoked])
        #expect(try await store.samples(of: seriesType).isEmpty)
        let both = HKAnchoredObjectQueryDescriptor(
            predicates: [.sample(type: seriesType), .sample(type: variabilityType)], anchor: nil)
        #expect(
            try await both.result(for: store).addedSamples.allSatisfy { $0 is HKQuantitySample })
        store.execute(
            HKHeartbeatSeriesQuery(heartbeatSeries: series) { inbox.put(($4 as? HKError)?.code) })
        #expect(try await inbox.next() == .errorNoData)
    }

    @Test func `an anchored query counts series, not readings, and reports their deletion`()
        async throws
    {
        let series = try await allSeries()
        var query = HKAnchoredObjectQueryDescriptor(
            predicates: [.heartbeatSeries()], anchor: nil, limit: 1)
        for expected in [[series[0]], [series[1]], []] {
            let page = try await query.result(for: store)
            #expect(page.addedSamples == expected)
            query.anchor = page.newAnchor
        }
        try await TestPhone.current.store.delete([store.samples(of: variabilityType)[1].uuid])
        #expect(try await query.result(for: store).deletedObjects.map(\.uuid) == [series[0].uuid])
    }

    @Test func `readings keep their own predicate beside a series`() async throws {
        let series = try await allSeries()
        let early = HKQuery.predicateForSamples(withStart: nil, end: hour(1.5))
        let query = HKAnchoredObjectQueryDescriptor(
            predicates: [
                .sample(type: seriesType), .sample(type: variabilityType, predicate: early),
            ], anchor: nil)
        let expected = try await store.samples(of: variabilityType, early) + series
        #expect(try await query.result(for: store).addedSamples == expected)
    }

    @Test func `a series cannot be built or deleted`() async throws {
        let series = try #require(await allSeries().first)
        await #expect(throws: HKError(.errorInvalidArgument)) { try await store.delete(series) }
        let builder = HKWorkoutBuilder(
            healthStore: store, configuration: HKWorkoutConfiguration(), device: nil)
        #expect(builder.seriesBuilder(for: seriesType) == nil)
    }
}
