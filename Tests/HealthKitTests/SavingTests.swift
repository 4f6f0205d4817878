import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct SavingTests {
    @Test func `a sample comes back with its UUID, source and typed metadata`() async throws {
        let store = try await authorizedStore()
        let height = HKQuantity(unit: .meter(), doubleValue: 3)
        let sample = steps(
            5, 0, 1,
            metadata: [
                "flag": true, "one": 1, "half": 0.5, "when": hour(2), "up": height,
                HKMetadataKeyExternalUUID: "12",
            ])
        try await store.save(sample)
        let found = try #require(await store.samples().first)
        let metadata = try #require(found.metadata)
        #expect(found.uuid == sample.uuid && found.sourceRevision.source == .default())
        #expect(
            metadata["flag"] as? Bool == true && metadata["one"] as? Int == 1
                && metadata["one"] as? Double == 1)
        #expect(metadata["half"] as? Double == 0.5 && metadata["when"] as? Date == hour(2))
        #expect(
            metadata["up"] as? HKQuantity == height
                && metadata[HKMetadataKeyExternalUUID] as? String == "12")
    }

    @Test func `saving an object twice fails, and the rest of its batch with it`() async throws {
        let store = try await authorizedStore()
        let sample = steps(5, 0, 1)
        try await store.save(sample)
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await store.save([steps(6, 1, 2), sample])
        }
        #expect(try await store.stepCounts() == [5])
    }

    @Test func `only a higher sync version replaces a sample`() async throws {
        let store = try await authorizedStore()
        for (count, version) in [(10.0, 1), (30, 3), (20, 2)] {
            try await store.save(
                steps(
                    count, 0, 1,
                    metadata: [HKMetadataKeySyncIdentifier: "a", HKMetadataKeySyncVersion: version])
            )
        }
        #expect(try await store.stepCounts() == [30])
    }

    @Test func `an app deletes only what it saved`() async throws {
        let store = try await authorizedStore()
        let foreign = steps(100, 0, 1)
        try await TestPhone.current.otherApp(named: "Other").save(foreign)
        try await store.save([steps(1, 1, 2), steps(2, 2, 3)])
        await #expect(throws: HKError(.errorInvalidArgument)) { try await store.delete(foreign) }
        #expect(
            try await store.deleteObjects(
                of: stepType, predicate: HKQuery.predicateForSamples(withStart: nil, end: nil)) == 2
        )
        #expect(try await store.stepCounts() == [100])
    }

    @Test func `handlers run off the main thread, as the app under test`() async throws {
        let store = try await authorizedStore()
        let inbox = Inbox<(isMain: Bool, source: String)>()
        await MainActor.run {
            store.save(steps(1, 0, 1)) { _, _ in
                inbox.put((Thread.isMainThread, HKSource.default().name))
            }
        }
        #expect(try await inbox.next() == (false, "Test app"))
    }

    @Test func `a correlation is saved and found through its members`() async throws {
        let systolic = HKQuantityType(.bloodPressureSystolic)
        let diastolic = HKQuantityType(.bloodPressureDiastolic)
        let store = try await authorizedStore(for: [systolic, diastolic])
        let type = HKCorrelationType(.bloodPressure)
        for (time, high) in [(1.0, 120.0), (2, 150)] {
            let pair: Set<HKSample> = [
                reading(systolic, high, .millimeterOfMercury(), at: time),
                reading(diastolic, 80, .millimeterOfMercury(), at: time),
            ]
            try await store.save(
                HKCorrelation(type: type, start: hour(time), end: hour(time), objects: pair))
        }
        try await store.save(reading(systolic, 99, .millimeterOfMercury(), at: 3))
        let raised = HKQuery.predicateForQuantitySamples(
            with: .greaterThan, quantity: HKQuantity(unit: .millimeterOfMercury(), doubleValue: 140)
        )
        let inbox = Inbox<[HKCorrelation]?>()
        store.execute(
            HKCorrelationQuery(type: type, predicate: nil, samplePredicates: [systolic: raised]) {
                _, found, _ in
                inbox.put(found)
            })
        let found = try await inbox.next()
        #expect(found?.map(\.startDate) == [hour(2)] && found?.first?.objects.count == 2)
        #expect(
            try await store.samples(of: systolic, HKQuery.predicateForObjectsWithNoCorrelation())
                .map(\.startDate) == [
                    hour(3)
                ])
    }

    @Test func `a correlation query needs every member of a type to match, and at least one`()
        async throws
    {
        let sugar = HKQuantityType(.dietarySugar)
        let fiber = HKQuantityType(.dietaryFiber)
        let store = try await authorizedStore(for: [sugar, fiber])
        let food = HKCorrelationType(.food)
        for (time, type, grams) in [
            (1.0, sugar, [20.0, 30]), (2, sugar, [20, 5]), (3, fiber, [20]),
        ] {
            let members = Set<HKSample>(grams.map { reading(type, $0, .gram(), at: time) })
            try await store.save(
                HKCorrelation(type: food, start: hour(time), end: hour(time), objects: members))
        }
        let sweet = HKQuery.predicateForQuantitySamples(
            with: .greaterThan, quantity: HKQuantity(unit: .gram(), doubleValue: 10))
        let inbox = Inbox<[Date]?>()
        store.execute(
            HKCorrelationQuery(type: food, predicate: nil, samplePredicates: [sugar: sweet]) {
                _, found, _ in
                inbox.put(found?.map(\.startDate))
            })
        #expect(try await inbox.next() == [hour(1)])
        try await store.save(reading(sugar, 1, .gram(), at: 4))
        let alone = NSPredicate(format: "%K == nil", HKPredicateKeyPathCorrelation)
        #expect(try await store.samples(of: sugar, alone).map(\.startDate) == [hour(4)])
    }

    @Test func `a new quantity sample has the subclass of its type`() {
        #expect(
            (steps(5, 0, 1) as? HKCumulativeQuantitySample)?.sumQuantity.doubleValue(for: .count())
                == 5)
        #expect(reading(pulseType, 60, perMinute, at: 0) is HKDiscreteQuantitySample)
    }

    @Test func `a sample without the metadata that its type demands stops the program`() async {
        let flow = HKCategorySample(
            type: HKCategoryType(.menstrualFlow), value: 2, start: hour(0), end: hour(1),
            metadata: [HKMetadataKeyMenstrualCycleStart: false])
        #expect(flow.value == 2)
        await #expect(processExitsWith: .failure) {
            _ = HKCategorySample(
                type: HKCategoryType(.menstrualFlow), value: 2, start: hour(0), end: hour(1))
        }
        await #expect(processExitsWith: .failure) {
            _ = reading(HKQuantityType(.insulinDelivery), 2, .internationalUnit(), at: 0)
        }
    }
}
