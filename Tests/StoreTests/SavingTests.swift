import Fixtures
import Foundation
import GenkiStore
import Testing

struct SavingTests {
    let store: HealthStore

    init() throws { store = try .test() }

    @Test func `a sample comes back as it was saved`() async throws {
        let metadata: Metadata = [
            "text": "a", "number": 1.5, "date": .date(at("09:00")),
            "quantity": .quantity(Quantity(3, "degC")),
        ]
        var sample = Sample(
            .bodyMass, Amount(140, .pound), at: at("10:00") + 0.123456789,
            source: Source("Scale", version: "2"),
            device: Device(model: "S1"), metadata: metadata)
        try await store.save([sample, sample])
        sample.created = store.now
        #expect(try await store.samples(of: .bodyMass) == [sample])
        #expect(try await store.sample(sample.id) == sample)
    }

    @Test(arguments: [
        (steps(5, "10:00", "09:00"), "ends before"),
        (steps(.nan, "10:00", "11:00"), "not a finite"),
        (
            Sample(
                type: .stepCount, quantity: Quantity(5, "m"), from: at("10:00"), to: at("11:00")),
            "cannot be converted"
        ),
        (
            Sample(type: .sleepAnalysis, categoryValue: 99, from: at("10:00"), to: at("11:00")),
            "is not one of"
        ),
        (
            Sample(.stepCount, 1, at: at("10:00"), metadata: [MetadataKey.syncIdentifier: "a"]),
            "sync version"
        ),
    ])
    func `one invalid sample refuses the batch, with the reason`(bad: Sample, reason: String)
        async throws
    {
        let error = await #expect(throws: HealthError.self) {
            try await store.save([steps(1, "08:00", "09:00"), bad])
        }
        #expect(error?.description.contains(reason) == true)
        #expect(try await store.types().isEmpty)
    }

    @Test func `a higher sync version replaces and a lower one is ignored`() async throws {
        for (version, count) in [(1, 10), (3, 30), (2, 20), (3, 31)] {
            try await store.save(
                Sample(
                    .stepCount, Amount(Double(count), .count), from: at("10:00"), to: at("11:00"),
                    metadata: [
                        MetadataKey.syncIdentifier: "a",
                        MetadataKey.syncVersion: .number(Double(version)),
                    ]))
        }
        #expect(try await store.sum() == 30)
    }

    @Test func `a workout keeps its route and its samples`() async throws {
        let route = [RoutePoint(date: at("10:00"), latitude: 35.1, longitude: 139.2)]
        let inside = steps(900, "10:00", "10:10")
        let walk = Sample(
            Workout(.walking, distance: Amount(700, .meter)), from: at("10:00"), to: at("10:10"),
            route: route,
            samples: [inside])
        try await store.save([walk, steps(5, "10:02", "10:03")])
        #expect(try await store.route(of: walk.id) == route)
        let members = try await store.samples(of: .stepCount, matching: .workout(walk.id))
        #expect(members.map(\.id) == [inside.id])
    }

    @Test func `a higher sync version takes its place among a correlation's members`() async throws
    {
        func sugar(_ version: Double) -> Sample {
            Sample(
                .dietarySugar, Amount(version, .gram), at: at("10:00"),
                metadata: [
                    MetadataKey.syncIdentifier: "a", MetadataKey.syncVersion: .number(version),
                ])
        }
        try await store.save([
            Sample(correlation: .food, of: [sugar(1)], from: at("10:00"), to: at("10:00")),
            sugar(2),
        ])
        #expect(try await store.samples(of: .food).first?.members.map(\.storedValue) == [2])
    }

    @Test func `deleting a correlation deletes its members`() async throws {
        let members = [
            Sample(.bloodPressureSystolic, Amount(120, .millimeterOfMercury), at: at("10:00")),
            Sample(.bloodPressureDiastolic, Amount(80, .millimeterOfMercury), at: at("10:00")),
        ]
        let pressure = Sample(
            correlation: .bloodPressure, of: members, from: at("10:00"), to: at("10:00"))
        try await store.save(pressure)
        #expect(try await store.types().count == 3)
        try await store.delete([pressure.id])
        #expect(try await store.types().isEmpty)
    }

    @Test func `filters select by time, source, device, metadata and value`() async throws {
        try await store.save([
            Sample(
                .distanceCycling, Amount(1, .kilometer), from: at("2024-01-01"), to: at("10:30"),
                device: Device(model: "Bike")),
            Sample(
                .distanceCycling, Amount(2, .mile), from: at("10:00"), to: at("11:00"),
                source: Source("B"),
                metadata: ["gear": "3"]),
            Sample(
                .distanceCycling, Amount(3, .meter), from: at("11:00"), to: at("13:00"),
                metadata: ["gear": 4, "it's": "x"]),
        ])
        let span = at("10:00")..<at("12:00")
        let cases: [(SampleFilter, [Double])] = [
            (.overlapping(span), [1, 2, 3]), (.starting(in: span), [2, 3]), (.within(span), [2]),
            (.overlapping(at("11:00")..<at("12:00")), [3]), (!.source("B"), [1, 3]),
            (.device { $0.model == "Bike" }, [1]), (.metadata("gear", .greater, 2), [2, 3]),
            (.metadata("it's", .equal, "x") || .source("B"), [2, 3]),
            (.value(.greaterOrEqual, Quantity(1000, "m")), [1, 2]),
        ]
        for (filter, expected) in cases {
            #expect(
                try await store.samples(of: .distanceCycling, matching: filter).map(\.storedValue)
                    == expected)
        }
        let lastToEnd = try await store.samples(
            of: .distanceCycling, matching: .overlapping(span), order: .latestEndFirst, limit: 2)
        #expect(lastToEnd.map(\.storedValue) == [3, 2])
    }

    @Test func `a stream gives every sample once, across its pages`() async throws {
        let samples = (0..<2100).map {
            Sample(.heartRate, Amount(60, .perMinute), at: at("10:00") + Double($0 / 700))
        }
        try await store.save(samples)
        var streamed: [String] = []
        for try await sample in store.stream(of: .heartRate) { streamed.append(sample.id.text) }
        #expect(streamed.sorted() == samples.map(\.id.text).sorted())
    }

    @Test func `changes of zone are suggested from the metadata`() async throws {
        try await store.save(
            (0..<4).map {
                Sample(
                    .sleepAnalysis, .inBed, from: at("12:00") + Double($0) * Seconds.perDay,
                    to: at("13:00") + Double($0) * Seconds.perDay,
                    metadata: [MetadataKey.timeZone: "America/New_York"])
            })
        #expect(
            try await store.read { try $0.suggestedZoneChanges() } == [mayDay: newYork.timeZone])
    }
}
