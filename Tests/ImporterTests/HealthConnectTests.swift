import Fixtures
import Foundation
import GenkiImport
import HealthJSON
import JSONText
import Testing

struct HealthConnectTests {
    let store: HealthStore
    let wholeDay = tokyo.span(of: mayDay)

    init() async throws {
        store = try .test()
        try await store.setCalendar(tokyo)
    }

    private func time(_ from: String, _ to: String) -> Range<Date> { at(from)..<at(to) }

    private func ride(type: String = "8", app: String? = nil) -> JSON {
        interval(time("08:00", "10:00"), ["type": type, "distance_meters": 40_000], app: app)
    }

    @Test func `the Test button's data is acknowledged and not stored`() async throws {
        let report = try await store.importing(
            healthConnect([
                "steps": [interval(wholeDay, ["count": 7000])], "exercise": [ride()], "test": true,
            ]))
        #expect(try await store.types().isEmpty)
        #expect(report.warns("the test arrived") && report.skipped == 0)
    }

    @Test func `each record keeps its app, and the best app counts`() async throws {
        let records = [
            interval(time("10:00", "11:00"), ["count": 3000], app: "a.band"),
            interval(time("10:30", "11:30"), ["count": 2000], app: "b.phone"),
        ]
        try await store.importing(healthConnect(["steps": records]))
        #expect(try await store.sum() == 4000)
        #expect(try await store.sources().map(\.name) == ["a.band", "b.phone"])
    }

    @Test func `a record that has grown counts once`() async throws {
        for (end, count) in [("10:10", 600), ("10:30", 2000)] {
            let record = interval(time("10:00", end), ["count": count], app: "a.band")
            try await store.importing(healthConnect(["steps": [record]]))
        }
        #expect(try await store.sum() == 2000)
    }

    @Test(arguments: ["8", "74"], [false, true])
    func `a ride is not distance on foot`(type: String, rideComesFirst: Bool) async throws {
        let payloads = [
            healthConnect(["distance": [interval(wholeDay, ["meters": 42_000])]]),
            healthConnect([
                "exercise": [ride(type: type, app: "one"), ride(type: type, app: "two")]
            ]),
        ]
        for payload in rideComesFirst ? payloads.reversed() : payloads {
            try await store.importing(payload)
        }
        #expect(try await store.sum(.distanceWalkingRunning) == 2)
        try await store.undoImport(rideComesFirst ? 1 : 2)
        #expect(try await store.sum(.distanceWalkingRunning) == 42)
        #expect(try await store.check() == [])
    }

    @Test(arguments: [nil, "app"], [[40_000, 0], [20_000, 20_000]])
    func `a ride leaves hours and records too`(app: String?, meters: [Int]) async throws {
        let distances = [
            interval(time("08:00", "09:00"), ["meters": meters[0]], app: app),
            interval(time("09:00", "10:00"), ["meters": meters[1]], app: app),
            interval(time("12:00", "13:00"), ["meters": 2000], app: app),
        ]
        try await store.importing(healthConnect(["distance": distances, "exercise": [ride()]]))
        #expect(try await store.sum(.distanceWalkingRunning) == 2)
    }

    @Test func `a ride after midnight changes the day before, where one record has both`()
        async throws
    {
        let record = interval(time("23:00", "2024-05-02 01:00"), ["meters": 12_000], app: "app")
        let ride = interval(
            time("2024-05-02 00:10", "2024-05-02 00:50"), ["type": "8", "distance_meters": 10_000])
        try await store.importing(healthConnect(["distance": [record]]))
        try await store.importing(healthConnect(["exercise": [ride]]))
        #expect(try await store.sums(.distanceWalkingRunning, days: 2).allSatisfy { isNear($0, 1) })
        #expect(try await store.check() == [])
    }

    @Test func `a long workout from another app does not stop distances`() async throws {
        let start = at("2024-04-01")
        try await store.save(Sample(Workout(.hiking), from: start, to: wholeDay.lowerBound))
        let distance = interval(wholeDay, ["meters": 2000])
        try await store.importing(healthConnect(["distance": [distance]]))
        #expect(try await store.sum(.distanceWalkingRunning) == 2)
    }

    @Test func `a ride with no distance is as long as the records under it`() async throws {
        let distances = [
            interval(time("08:00", "10:00"), ["meters": 20_000], app: "app"),
            interval(wholeDay, ["meters": 22_000]),
        ]
        let ride = interval(time("08:00", "10:00"), ["type": "8"])
        let report = try await store.importing(
            healthConnect(["distance": distances, "exercise": [ride]]))
        #expect(try await store.sum(.distanceWalkingRunning) == 2)
        #expect(report.warns("does not say how far"))
    }

    @Test func `a run, and a ride beside Apple's distance, take nothing away`() async throws {
        let total = interval(wholeDay, ["meters": 42_000])
        try await store.importing(
            healthConnect(["distance": [total], "exercise": [ride(type: "56")]]))
        #expect(try await store.sum(.distanceWalkingRunning) == 42)

        let other = try HealthStore.test()
        try await other.importing(healthConnect(["exercise": [ride()]]))
        try await other.importing(autoExport(daily("walking_running_distance", in: "km", [7, 1])))
        #expect(try await other.sum(.distanceWalkingRunning) == 7)
    }

    @Test func `an average keeps its extremes, also when it comes again with a part`() async throws
    {
        func bucket(_ time: String, _ minimum: Int, _ maximum: Int) -> JSON {
            ["time": at(time), "avg": 100, "min": minimum, "max": maximum]
        }
        try await store.importing(
            healthConnect(["heart_rate": [bucket("09:00", 90, 110), bucket("10:00", 60, 150)]]))
        try await store.importing(
            healthConnect(made: at("2024-05-10"), ["heart_rate": [bucket("10:00", 95, 170)]]))
        let day = try await store.statistics(of: .heartRate).first
        #expect([day?.minimum, day?.average, day?.maximum] == [60, 100, 170])
    }

    @Test func `meals and cycle records are stored`() async throws {
        let meal: JSON = ["calories": 500, "protein_grams": 20, "name": "Soup"]
        let morning: JSON = ["time": at("06:00")]
        let report = try await store.importing(
            healthConnect([
                "nutrition": [meal, meal].map { interval(time("12:00", "12:20"), $0) },
                "basal_body_temperature": [morning.appending(["celsius": 36.4])],
                "menstruation_flow": [morning.appending(["flow": 3])],
                "ovulation_test": [morning.appending(["result": 3])],
                "cervical_mucus": [morning.appending(["appearance": 5])],
                "intermenstrual_bleeding": [morning],
                "sexual_activity": [morning.appending(["protection_used": 1])],
            ]))
        #expect(report.added == 10 && report.warnings == [])
        #expect(
            try await [store.sum(.dietaryEnergyConsumed), store.sum(.dietaryProtein)] == [1000, 40])
        var values: [String?] = []
        for type: SampleType in [.menstrualFlow, .ovulationTestResult, .cervicalMucusQuality] {
            values.append(try await store.samples(of: type).first?.category?.name)
        }
        #expect(values == ["heavy", "negative", "eggWhite"])
    }

    @Test func `all 61 exercises have names`() async throws {
        let exercises = (0..<100).map { number in
            let start = at("00:00") + Double(number) * Seconds.perHour
            return interval(start..<start + 600, ["type": String(number)])
        }
        try await store.importing(healthConnect(["exercise": exercises]))
        let activities = try await store.workouts().map(\.activity)
        #expect(activities.count { $0.rawValue >= 0 } == 61)
        #expect(
            [activities[2], activities[48], activities[76]] == [.badminton, .pilates, .tennis])
    }

    @Test func `the workout that the person started is shown`() async throws {
        func exercise(_ type: String, _ time: Range<Date>, _ method: String) -> JSON {
            let metadata: JSON = ["data_origin": method, "recording_method": method]
            return interval(time, ["type": type, "distance_meters": 5000, "metadata": metadata])
        }
        let exercises = [
            exercise("57", time("08:00", "08:30"), "actively_recorded"),
            exercise("79", time("07:58", "08:33"), "automatically_recorded"),
        ]
        #expect(try await store.importing(healthConnect(["exercise": exercises])).workouts == 1)
        #expect(try await store.workouts().map(\.activity) == [.running])
    }
}
