import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct AuthorizationTests {
    @Test func `nothing works before the app has asked`() async {
        let store = HKHealthStore()
        #expect(store.authorizationStatus(for: stepType) == .notDetermined)
        await #expect(throws: HKError(.errorAuthorizationNotDetermined)) {
            try await store.samples()
        }
        await #expect(throws: HKError(.errorAuthorizationNotDetermined)) {
            try await store.save(steps(1, 0, 1))
        }
        await #expect(throws: HKError(.errorAuthorizationNotDetermined)) {
            try await store.preferredUnits(for: [stepType])
        }
        #expect(throws: HKError(.errorAuthorizationNotDetermined)) { try store.biologicalSex() }
    }

    @Test func `a refusal is a successful request, after which reading looks like no data`()
        async throws
    {
        try await TestPhone.current.watch().save(steps(100, 0, 1))
        TestPhone.current.answerPermissionSheets(with: .denyAll)
        let store = try await authorizedStore()
        #expect(store.authorizationStatus(for: stepType) == .sharingDenied)
        #expect(try await store.samples().isEmpty)
        await #expect(throws: HKError(.errorNoData)) { try await store.statistics() }
        await #expect(throws: HKError(.errorAuthorizationDenied)) {
            try await store.save(steps(1, 0, 1))
        }
    }

    @Test func `an app that may only share reads its own samples`() async throws {
        try await TestPhone.current.watch().save(steps(100, 0, 1))
        TestPhone.current.answerPermissionSheets(with: .allow(share: [stepType]))
        let store = try await authorizedStore()
        try await store.save(steps(7, 2, 3))
        #expect(try await store.stepCounts() == [7])
        #expect(try await store.statistics().steps == 7)
    }

    @Test func `the sheet shows only what is unanswered`() async throws {
        let store = try await authorizedStore()
        #expect(
            try await store.statusForAuthorizationRequest(toShare: [stepType], read: [])
                == .unnecessary)
        #expect(
            try await store.statusForAuthorizationRequest(toShare: [], read: [pulseType])
                == .shouldRequest)
        try await store.requestAuthorization(toShare: [stepType], read: [stepType])
        try await store.requestAuthorization(toShare: [stepType], read: [stepType, pulseType])
        #expect(TestPhone.current.permissionSheets.map(\.read) == [[stepType], [pulseType]])
    }

    @Test func `a closed sheet is an error and is shown again`() async throws {
        TestPhone.current.answerPermissionSheets(with: .cancel)
        await #expect(throws: HKError(.errorUserCanceled)) { try await authorizedStore() }
        TestPhone.current.answerPermissionSheets(with: .allowAll)
        #expect(
            try await authorizedStore().authorizationStatus(for: stepType) == .sharingAuthorized)
    }

    @Test func `revoking hides other sources`() async throws {
        try await TestPhone.current.watch().save(steps(100, 0, 1))
        let store = try await authorizedStore()
        #expect(try await store.stepCounts() == [100])
        try await TestPhone.current.revokeAccess(to: [stepType])
        #expect(try await store.stepCounts() == [])
    }

    @Test func `a locked phone takes saves and refuses queries`() async throws {
        let store = try await authorizedStore()
        TestPhone.current.lock()
        try await store.save(steps(5, 0, 1))
        await #expect(throws: HKError(.errorDatabaseInaccessible)) { try await store.samples() }
        try await TestPhone.current.unlock()
        #expect(try await store.stepCounts() == [5])
    }

    @Test func `a store that outlives its test serves the next one from that test's phone`()
        async throws
    {
        let singleton = try await authorizedStore()
        try await singleton.save(steps(5, 0, 1))
        try await TestPhone().run {
            try await singleton.requestAuthorization(toShare: [], read: [stepType])
            #expect(try await singleton.samples().isEmpty)
        }
    }

    @Test func `background delivery is noted and withdrawn`() async throws {
        let store = try await authorizedStore()
        try await store.enableBackgroundDelivery(for: stepType, frequency: .hourly)
        #expect(TestPhone.current.backgroundDeliveries == [stepType: .hourly])
        try await store.disableAllBackgroundDelivery()
        #expect(TestPhone.current.backgroundDeliveries.isEmpty)
    }

    @Test func `a read-only type can be read, but not shared`() async throws {
        let store = HKHealthStore()
        let type = HKQuantityType(.appleWalkingSteadiness)
        let sample = reading(type, 0.9, .percent(), at: 1)
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await authorizedStore(for: [type, stepType])
        }
        try await store.requestAuthorization(toShare: [], read: [type])
        await #expect(throws: HKError(.errorAuthorizationDenied)) { try await store.save(sample) }
        try await TestPhone.current.watch().save(sample)
        #expect(try await store.samples(of: type) == [sample])
    }
}
