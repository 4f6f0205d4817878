import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct PredicateTests {
    let store: HKHealthStore

    init() async throws {
        store = try await authorizedStore()
        try await store.save([
            steps(1, 0, 2), steps(2, 2, 3, metadata: [HKMetadataKeyWasUserEntered: true]),
            steps(3, 3, 6),
        ])
        try await TestPhone.current.watch().save(steps(4, 4, 5, metadata: ["lap": "b"]))
    }

    /// The store and `evaluate(with:)` must agree.
    func expect(
        _ predicate: NSPredicate, finds expected: [Double],
        at place: SourceLocation = #_sourceLocation
    )
        async throws
    {
        #expect(try await store.stepCounts(predicate) == expected, sourceLocation: place)
        #expect(
            counts(try await store.samples().filter { predicate.evaluate(with: $0) }) == expected,
            sourceLocation: place
        )
    }

    @Test func `the strict options move the edges of a window`() async throws {
        func window(_ options: HKQueryOptions) -> NSPredicate {
            HKQuery.predicateForSamples(withStart: hour(1), end: hour(4), options: options)
        }
        try await expect(window([]), finds: [1, 2, 3])
        try await expect(window(.strictStartDate), finds: [2, 3])
        try await expect(window(.strictEndDate), finds: [1, 2])
        try await expect(window([.strictStartDate, .strictEndDate]), finds: [2])
    }

    @Test func `samples are found by source, device, metadata, value and UUID`() async throws {
        try await expect(HKQuery.predicateForObjects(from: .default()), finds: [1, 2, 3])
        try await expect(
            HKQuery.predicateForObjects(
                withDeviceProperty: HKDevicePropertyKeyModel, allowedValues: ["Watch"]),
            finds: [4])
        try await expect(
            HKQuery.predicateForObjects(withMetadataKey: "lap", allowedValues: ["a", "b"]),
            finds: [4])
        try await expect(
            HKQuery.predicateForQuantitySamples(
                with: .lessThan, quantity: HKQuantity(unit: .count(), doubleValue: 3)),
            finds: [1, 2])
        try await expect(HKQuery.predicateForObject(with: store.samples()[2].uuid), finds: [3])
    }

    @Test func `compound predicates may hold blocks`() async throws {
        let long = NSPredicate { sample, _ in
            (sample as! HKSample).endDate.timeIntervalSince((sample as! HKSample).startDate) > 3600
        }
        let foreign = NSCompoundPredicate(
            notPredicateWithSubpredicate: HKQuery.predicateForObjects(from: .default()))
        let either = NSCompoundPredicate(orPredicateWithSubpredicates: [long, foreign])
        try await expect(either, finds: [1, 3, 4])
        #expect(try await store.statistics(long).steps == 4)
    }

    @Test func `format strings are understood`() async throws {
        try await expect(
            NSPredicate(format: "metadata.%K != YES", HKMetadataKeyWasUserEntered),
            finds: [1, 3, 4])
        try await expect(
            NSPredicate(
                format: "%K >= %@ AND NOT (endDate > %@)", HKPredicateKeyPathStartDate,
                hour(2) as NSDate,
                hour(5) as CVarArg), finds: [2, 4])
        try await expect(
            NSPredicate(
                format: "metadata.lap IN {'a', 'b'} || endDate<=%@", argumentArray: [hour(2)]),
            finds: [1, 4])
        try await expect(NSPredicate(format: "metadata.lap == nil"), finds: [1, 2, 3])
    }

    @Test(arguments: [
        "colour == 1", "startDate >", "startDate > 'noon'", "(value == 1", "value == %@", "",
    ])
    func `a format that makes no sense fails the query`(format: String) async {
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await store.samples(of: stepType, NSPredicate(format: format))
        }
    }

    @Test func `sorting comes before the limit`() async throws {
        let byEnd = NSSortDescriptor(key: HKSampleSortIdentifierEndDate, ascending: false)
        let byLength = NSSortDescriptor(key: HKWorkoutSortIdentifierDuration, ascending: true)
        #expect(counts(try await store.samples(limit: 2, sortedBy: [byEnd])) == [3, 4])
        #expect(
            counts(try await store.samples(limit: 3, sortedBy: [byLength, byEnd])) == [4, 2, 1])
        let newest = HKSampleQueryDescriptor(
            predicates: [.quantitySample(type: stepType)],
            sortDescriptors: [SortDescriptor(\.startDate, order: .reverse)], limit: 1)
        #expect(counts(try await newest.result(for: store)) == [4])
    }

    @Test func `a source query names the sources of the matching samples`() async throws {
        let late = HKQuery.predicateForSamples(
            withStart: hour(4), end: nil, options: .strictStartDate)
        let inbox = Inbox<Set<HKSource>?>()
        store.execute(
            HKSourceQuery(sampleType: stepType, samplePredicate: late) { _, sources, _ in
                inbox.put(sources)
            })
        #expect(try await inbox.next()?.map(\.name) == ["Apple Watch"])
    }

    @Test func `no allowed values match the devices that lack the property`() async throws {
        let phone = try await TestPhone.current.otherApp(named: "Pedometers")
        let type = HKQuantityType(.flightsClimbed)
        for (time, model) in [(1.0, "A"), (2, nil)] {
            let device = HKDevice(
                name: "Clip", manufacturer: nil, model: model, hardwareVersion: nil,
                firmwareVersion: nil,
                softwareVersion: nil, localIdentifier: nil, udiDeviceIdentifier: nil)
            try await phone.save(
                HKQuantitySample(
                    type: type, quantity: HKQuantity(unit: .count(), doubleValue: time),
                    start: hour(time),
                    end: hour(time + 1), device: device))
        }
        for (allowed, expected): (Set<String>, [Double]) in [([], [2]), (["A", "B"], [1])] {
            let predicate = HKQuery.predicateForObjects(
                withDeviceProperty: HKDevicePropertyKeyModel, allowedValues: allowed)
            #expect(counts(try await phone.samples(of: type, predicate)) == expected)
        }
    }
}
