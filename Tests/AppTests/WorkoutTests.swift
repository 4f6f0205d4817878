import Fixtures
import Foundation
import GenkiStore
import Reports
import Testing
import Walk

private let stroll = northward(Leg(3000, in: 2400))

struct WorkoutNameTests {
    private let town = Town("Kyōto", plainName: "Kyoto", position: kyoto)

    @Test func `the person's name goes before the file's, and that before the town's`() {
        let own = WorkoutNote(name: "Mine")
        #expect(WorkoutEntry(along: stroll, name: "River", note: own, town: town).name == "Mine")
        #expect(WorkoutEntry(along: stroll, name: "River", town: town).name == "River")
        #expect(WorkoutEntry(along: stroll, town: town).name == "Kyōto")
    }

    @Test func `a walk out in the country is near its town`() {
        let far = northward(Leg(3000, in: 2400), from: Position(latitude: 35.3, longitude: 135.75))
        #expect(WorkoutEntry(along: far, town: town).name == "Near Kyōto")
    }

    @Test(arguments: ["Route 2024-05-01 8:00am", "2024-05-01T08:00:00Z", " ", "ACTIVE LOG #2"])
    func `a file's name that says nothing gives way to the town`(name: String) {
        #expect(WorkoutEntry(along: stroll, name: name, town: town).name == "Kyōto")
    }
}

struct WorkoutSearchTests {
    private let workouts = [
        WorkoutEntry(
            along: northward(Leg(8000, in: 7000), at: at("2024-04-01 08:00")),
            note: WorkoutNote(name: "A", text: "New SHOES"),
            town: Town("Kyōto", plainName: "Kyoto", position: kyoto)),
        WorkoutEntry(
            .running, along: northward(Leg(9000, in: 3000), at: at("2024-05-01 08:00")), name: "B"),
        WorkoutEntry(along: northward(Leg(2000, in: 1400), at: at("2024-06-01 08:00")), name: "C"),
    ]

    private func found(_ narrow: (inout WorkoutSearch) -> Void) -> String {
        var search = WorkoutSearch()
        narrow(&search)
        return search.results(among: workouts).compactMap(\.name).joined()
    }

    @Test func `every word must be somewhere in a workout, in any case`() {
        #expect(found { $0.text = "shoes KYOTO" } == "A")
        #expect(found { $0.text = "walking" } == "CA")
        #expect(found { $0.text = "shoes running" } == "")
    }

    @Test func `filters leave what passes them all`() {
        #expect(found { $0.activity = .running } == "B")
        #expect(found { $0.leastMeters = 5000 } == "BA")
        #expect(found { $0.from = at("08:00") } == "CB")
        #expect(found { $0.to = at("08:00") } == "A")
    }

    @Test func `each order puts its own kind first`() {
        let orders = WorkoutSearch.Order.allCases.map { order in found { $0.order = order } }
        #expect(orders == ["CBA", "ABC", "BAC", "ABC", "BCA"])
    }

    @Test func `totals add up`() {
        let totals = WorkoutTotals(of: workouts)
        #expect(totals.count == 3)
        #expect(totals.meters.rounded() == 19_000)
        #expect(totals.duration == 11_400)
    }

    @Test func `the same route is found in either direction, but not beside it or in another gait`()
    {
        let backwards = zip(stroll, stroll.reversed()).map { time, place in
            RoutePoint(
                date: at("12:00") + (time.date.seconds - at("08:00").seconds) / 2,
                latitude: place.latitude, longitude: place.longitude)
        }
        let nextStreet = Position(latitude: kyoto.latitude, longitude: kyoto.longitude + 0.003)
        let own = WorkoutEntry(along: stroll, name: "own")
        let others = [
            WorkoutEntry(.hiking, along: backwards, name: "backwards"),
            WorkoutEntry(along: northward(Leg(3000, in: 2400), from: nextStreet), name: "beside"),
            WorkoutEntry(along: northward(Leg(4000, in: 2400)), name: "longer"),
            WorkoutEntry(.running, along: stroll, name: "run"),
        ]
        #expect(own.timesOnSameRoute(among: [own] + others).map(\.name) == ["backwards", "own"])
    }
}

struct HeartRateTests {
    private let workout = Sample(.walking, along: northward(Leg(2000, in: 1200)))

    /// Each is a minute of the workout and a rate.
    private func readings(_ rates: KeyValuePairs<Double, Double>) -> [HeartRateReading] {
        rates.map { HeartRateReading(date: workout.start + $0 * 60, perMinute: $1) }
    }

    @Test func `zones follow from age, and a long gap counts for five minutes`() throws {
        let zones = try #require(
            HeartRateZones(
                of: workout, readings: readings([0: 100, 2: 116, 3: 150, 19: 190]),
                dateOfBirth: Day(year: 2004, month: 1, day: 1), on: mayDay))
        #expect(zones.basis == .age(maximum: 194))
        #expect(
            zones.zones.map(\.limitsText) == ["< 116", "116–136", "136–155", "155–175", "≥ 175"])
        #expect(zones.zones.map(\.duration) == [120, 60, 300, 0, 60])
    }

    @Test func `with no date of birth the zones say that they assume`() {
        let zones = HeartRateZones(
            of: workout, readings: readings([0: 90, 1: 90]), dateOfBirth: nil, on: mayDay)
        #expect(zones?.basis == .assumed(maximum: 180))
    }

    @Test func `a device's own zones go first`() {
        let own = [Workout.Zone(minimum: nil, maximum: 130, duration: 77)]
        var content = Workout(.walking)
        content.zoneGroups = [
            Workout.ZoneGroup(type: .heartRate, unit: "count/min", source: nil, zones: own)
        ]
        let sample = Sample(content, from: at("08:00"), to: at("09:00"))
        let zones = HeartRateZones(
            of: sample, readings: readings([0: 90, 1: 90]), dateOfBirth: nil, on: mayDay)
        #expect(zones?.zones == own)
    }

    @Test func `each split has the mean of its own readings`() {
        let report = WorkoutReport(
            sample: workout, route: northward(Leg(2500, in: 1500)),
            heartRates: readings([1: 100, 8: 110, 12: 140]), among: WorkoutBook(), dateOfBirth: nil,
            unit: "km", calendar: tokyo)
        #expect(report.laps.map(\.heartRate) == [105, 140, nil])
    }
}

struct WorkoutBookTests {
    private let store: HealthStore
    private let workout = Sample(.walking, along: stroll)

    init() async throws {
        store = try .test()
        try await store.save(workout)
    }

    private func entries() async throws -> [WorkoutEntry] {
        try await store.read { try WorkoutBook(from: $0).entries }
    }

    private func write(_ note: WorkoutNote, on id: UUID) async throws {
        try await store.write { try $0.setNote(note, onWorkout: id) }
    }

    @Test func `a walk is named after its town from the installed list`() async throws {
        #expect(try await entries().map(\.name) == ["Kyoto"])
    }

    @Test func `a note stays with its workout when a richer record comes`() async throws {
        try await store.importing(
            export(body: Fixtures.workout("Running", "15:00", "15:20", by: "App")))
        let plain = try #require(await entries().last)
        try await write(WorkoutNote(text: "Windy"), on: plain.id)
        try await store.importing(
            gpx(northward(Leg(3000, in: 1150), at: at("15:01")), type: "running"))
        let entry = try #require(await entries().last)
        #expect(entry.id != plain.id)
        #expect(entry.note.text == "Windy")
    }

    @Test func `no word of a note is left after its workout is erased`() async throws {
        try await write(WorkoutNote(name: "Clinic", text: "Secret errand"), on: workout.id)
        #expect(try await store.bytes().contains(Data("Secret errand".utf8)))
        let erasure = try await store.read {
            try $0.erasure(ofType: "workout", source: nil, in: TypedRange())
        }
        try await store.erase(erasure)
        #expect(try await !store.bytes().contains(Data("Secret errand".utf8)))
    }

    @Test func `a client neither reads nor writes notes`() async throws {
        try await store.grant([.read(.workout), .write(.workout)], to: "App")
        let client = store.client(named: "App")
        await #expect(throws: HealthError.self) { try await client.read { try $0.workoutNotes() } }
        await #expect(throws: HealthError.self) {
            try await client.write { try $0.setNote(WorkoutNote(text: "x"), onWorkout: workout.id) }
        }
    }

    @Test func `a short ID finds its workout, and a wrong one is an error`() async throws {
        let short = workout.id.shortText
        #expect(try await store.read { try $0.id(typedAs: short.uppercased()) } == workout.id)
        await #expect(throws: HealthError.self) {
            try await store.read {
                try $0.id(typedAs: short == "00000000" ? "00000001" : "00000000")
            }
        }
    }

    @Test(arguments: [("2024", 1), ("2024-05", 1), ("2024-04", 0), ("2023", 0)])
    func `a year or a month is a range from its first day to its last`(text: String, count: Int)
        async throws
    {
        var question = WorkoutQuestion()
        question.range = TypedRange(from: text, to: text)
        let report = try await store.read { [question] in
            try WorkoutsReport(question, in: WorkoutBook(from: $0), from: $0)
        }
        #expect(report.totals.count == count)
    }
}
