import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct ChangeTests {
    let store: HKHealthStore

    init() async throws { store = try await authorizedStore(for: [stepType, pulseType]) }

    func changes(after anchor: HKQueryAnchor?, limit: Int? = nil)
        -> HKAnchoredObjectQueryDescriptor<HKQuantitySample>
    {
        HKAnchoredObjectQueryDescriptor(
            predicates: [.quantitySample(type: stepType)], anchor: anchor, limit: limit)
    }

    @Test func `an archived anchor goes on where it stopped`() async throws {
        let first = steps(
            1, 0, 1,
            metadata: [HKMetadataKeySyncIdentifier: "a", HKMetadataKeySyncVersion: 1, "other": 2])
        try await store.save(first)
        let data = try NSKeyedArchiver.archivedData(
            withRootObject: await changes(after: nil).result(for: store).newAnchor,
            requiringSecureCoding: true)
        try await store.save(steps(2, 1, 2))
        try await store.delete(first)
        let anchor = try #require(
            try NSKeyedUnarchiver.unarchivedObject(ofClass: HKQueryAnchor.self, from: data))
        let result = try await changes(after: anchor).result(for: store)
        #expect(
            counts(result.addedSamples) == [2] && result.deletedObjects.map(\.uuid) == [first.uuid])
        #expect(
            result.deletedObjects.first?.metadata?.keys.sorted() == [
                HKMetadataKeySyncIdentifier, HKMetadataKeySyncVersion,
            ])
    }

    @Test func `a limit pages through one save`() async throws {
        try await store.save([steps(1, 0, 1), steps(2, 1, 2), steps(3, 2, 3)])
        let first = try await changes(after: HKQueryAnchor(fromValue: 0), limit: 2).result(
            for: store)
        let second = try await changes(after: first.newAnchor, limit: 2).result(for: store)
        #expect([counts(first.addedSamples), counts(second.addedSamples)] == [[1, 2], [3]])
    }

    @Test func `an anchor of another store is refused`() async throws {
        let anchor = try await TestPhone().run {
            try await changes(after: nil).result(for: authorizedStore()).newAnchor
        }
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await changes(after: anchor).result(for: store)
        }
    }

    @Test func `a running query gets each change once, and catches up after the phone is unlocked`()
        async throws
    {
        let inbox = Inbox<[Double]?>()
        let query = HKAnchoredObjectQuery(
            type: stepType, predicate: nil, anchor: nil, limit: HKObjectQueryNoLimit
        ) {
            _, added, _, _, _ in inbox.put(counts(added))
        }
        query.updateHandler = { _, added, _, _, _ in inbox.put(counts(added)) }
        store.execute(query)
        defer { store.stop(query) }
        #expect(try await inbox.next() == [])
        try await TestPhone.current.watch().save(steps(1, 0, 1))
        #expect(try await inbox.next() == [1])
        TestPhone.current.lock()
        try await store.save(steps(2, 1, 2))
        try await store.save(steps(3, 2, 3))
        try await TestPhone.current.unlock()
        #expect(try await inbox.next() == [2, 3])
    }

    @Test func `an observer hears only of changes that match`() async throws {
        let inbox = Inbox<Set<HKSampleType>?>()
        let late = HKQuery.predicateForSamples(withStart: hour(10), end: nil)
        let descriptors = [
            HKQueryDescriptor(sampleType: stepType, predicate: late),
            HKQueryDescriptor(sampleType: pulseType, predicate: nil),
        ]
        let query = HKObserverQuery(queryDescriptors: descriptors) { _, types, done, _ in
            inbox.put(types)
            done()
        }
        store.execute(query)
        defer { store.stop(query) }
        #expect(try await inbox.next() == [stepType, pulseType])
        let match = steps(2, 11, 12)
        try await store.save([steps(1, 0, 1), reading(pulseType, 60, perMinute, at: 0)])
        #expect(try await inbox.next() == [pulseType])
        try await store.save(match)
        #expect(try await inbox.next() == [stepType])
        try await store.delete(match)
        #expect(try await inbox.next() == [stepType])
    }

    @Test func `stopping a query ends it and releases its handler`() async throws {
        final class Witness: Sendable {
            let events: Inbox<String>
            init(_ events: Inbox<String>) { self.events = events }
            deinit { events.put("released") }
        }
        let events = Inbox<String>()
        store.execute(
            HKObserverQuery(sampleType: stepType, predicate: nil) {
                [witness = Witness(events)] query, _, _ in
                store.stop(query)
                witness.events.put("called")
            })
        #expect(try await events.next() == "called")
        try await store.save(steps(1, 0, 1))
        #expect(try await events.next() == "released")
    }

    @Test func `a sequence of results ends when its task is cancelled`() async throws {
        let inbox = Inbox<[Double]?>()
        let task = Task {
            for try await result in changes(after: nil).results(for: store) {
                inbox.put(counts(result.addedSamples))
            }
        }
        #expect(try await inbox.next() == [])
        try await store.save(steps(4, 0, 1))
        #expect(try await inbox.next() == [4])
        task.cancel()
        try await task.value
    }

    @Test func `background delivery takes a characteristic, but no correlation`() async throws {
        let store = HKHealthStore()
        let type = HKCharacteristicType(.wheelchairUse)
        try await store.requestAuthorization(toShare: [], read: [type])
        try await store.enableBackgroundDelivery(for: type, frequency: .daily)
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await store.enableBackgroundDelivery(
                for: HKCorrelationType(.food), frequency: .daily)
        }
        #expect(TestPhone.current.backgroundDeliveries == [type: .daily])
    }

    @Test func `an update handler that is set after execution stops the program`() async {
        await #expect(processExitsWith: .failure) {
            let query = HKAnchoredObjectQuery(type: stepType, predicate: nil, anchor: nil, limit: 0)
            { _, _, _, _, _ in
            }
            try await TestPhone().run { HKHealthStore().execute(query) }
            query.updateHandler = { _, _, _, _, _ in }
        }
        await #expect(processExitsWith: .failure) {
            let query = HKActivitySummaryQuery(predicate: nil) { _, _, _ in }
            try await TestPhone().run { HKHealthStore().execute(query) }
            query.updateHandler = { _, _, _ in }
        }
    }
}
