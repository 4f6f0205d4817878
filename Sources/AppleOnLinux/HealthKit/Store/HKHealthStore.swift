import GenkiStore

public enum HKUpdateFrequency: Int, Sendable {
    case immediate = 1
    case hourly, daily, weekly
}

/// Apple's entry to health data, on Genki's store.
///
/// It opens the store in `$GENKI_DATA`; inside a test that has a `TestPhone`, it opens that
/// phone's.
open class HKHealthStore: NSObject, @unchecked Sendable {
    /// The app that was running when the store was made.
    private let originalApp: HealthApp
    /// Whether it stays that app's in every test, as the store of another app on a test's phone
    /// does.
    private let isPinned: Bool

    public override init() {
        originalApp = HealthApp.current ?? .process
        isPinned = false
    }

    package init(pinnedTo app: HealthApp) {
        originalApp = app
        isPinned = true
    }

    /// The caller's test comes first, so that an app's singleton serves each test from that test's
    /// own store.
    var app: HealthApp {
        guard !isPinned, let current = HealthApp.current else { return originalApp }
        return current
    }

    open class func isHealthDataAvailable() -> Bool { true }
    open func supportsHealthRecords() -> Bool { true }
    open func earliestPermittedSampleDate() -> Date { Date.calendarRange.lowerBound }

    open func authorizationStatus(for type: HKObjectType) -> HKAuthorizationStatus {
        let app = app
        let status = try? app.readAndWait { try app.sharingStatus(of: type, in: $0) }
        return status ?? .notDetermined
    }

    @preconcurrency open func requestAuthorization(
        toShare typesToShare: Set<HKSampleType>?, read typesToRead: Set<HKObjectType>?,
        completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        app.reportSuccess(to: completion) {
            try await $0.requestAuthorization(toShare: typesToShare ?? [], read: typesToRead ?? [])
        }
    }

    @preconcurrency open func getRequestStatusForAuthorization(
        toShare typesToShare: Set<HKSampleType>, read typesToRead: Set<HKObjectType>,
        completion: @escaping @Sendable (HKAuthorizationRequestStatus, (any Error)?) -> Void
    ) {
        app.reportResult(
            to: { status, error in completion(status ?? .unknown, error) },
            of: { try await $0.requestStatus(toShare: typesToShare, read: typesToRead) })
    }

    @preconcurrency open func save(
        _ object: HKObject,
        withCompletion completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        save([object], withCompletion: completion)
    }

    @preconcurrency open func save(
        _ objects: [HKObject],
        withCompletion completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        app.reportSuccess(to: completion) { try await $0.save(objects) }
    }

    @preconcurrency open func add(
        _ samples: [HKSample], to workout: HKWorkout,
        completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        app.reportSuccess(to: completion) { try await $0.add(samples, to: workout) }
    }

    @preconcurrency open func delete(
        _ object: HKObject,
        withCompletion completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        delete([object], withCompletion: completion)
    }

    @preconcurrency open func delete(
        _ objects: [HKObject],
        withCompletion completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        app.reportSuccess(to: completion) { try await $0.delete(objects) }
    }

    @preconcurrency open func deleteObjects(
        of objectType: HKObjectType, predicate: NSPredicate,
        withCompletion completion: @escaping @Sendable (Bool, Int, (any Error)?) -> Void
    ) {
        let condition = PredicateCondition(predicate)
        app.reportResult(
            to: { count, error in completion(error == nil, count ?? 0, error) },
            of: { try await $0.deleteObjects(of: objectType, matching: condition) })
    }

    open func execute(_ query: HKQuery) { query.start(in: app) }
    open func stop(_ query: HKQuery) { query.stop() }

    @preconcurrency open func preferredUnits(
        for quantityTypes: Set<HKQuantityType>,
        completion: @escaping @Sendable ([HKQuantityType: HKUnit], (any Error)?) -> Void
    ) {
        app.reportResult(
            to: { units, error in completion(units ?? [:], error) },
            of: { try await $0.preferredUnits(for: quantityTypes) })
    }

    /// Notes the wish. Observer queries hear of every change at once while the program runs;
    /// nothing launches it.
    @preconcurrency open func enableBackgroundDelivery(
        for type: HKObjectType, frequency: HKUpdateFrequency,
        withCompletion completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        app.reportSuccess(to: completion) { app in
            guard !(type is HKCorrelationType || type is HKActivitySummaryType) else {
                throw HKError(.errorInvalidArgument, "\(type) has no background delivery.")
            }
            try await app.read(evenIfLocked: true) { try app.requireAsked(about: type, in: $0) }
            app.backgroundDeliveries.withLock { $0[type] = frequency }
        }
    }

    @preconcurrency open func disableBackgroundDelivery(
        for type: HKObjectType,
        withCompletion completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        app.reportSuccess(to: completion) { app in
            app.backgroundDeliveries.withLock { $0[type] = nil }
        }
    }

    @preconcurrency open func disableAllBackgroundDelivery(
        completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        app.reportSuccess(to: completion) { app in
            app.backgroundDeliveries.withLock { $0 = [:] }
        }
    }

    open func dateOfBirthComponents() throws -> DateComponents {
        try app.dateOfBirth().dateComponents(in: Calendar(identifier: .gregorian))
    }
    open func dateOfBirth() throws -> Date {
        HealthCalendar(timeZone: .current).start(of: try app.dateOfBirth())
    }

    open func biologicalSex() throws -> HKBiologicalSexObject {
        HKBiologicalSexObject(try app.value(of: .biologicalSex) ?? .notSet)
    }

    open func bloodType() throws -> HKBloodTypeObject {
        HKBloodTypeObject(try app.value(of: .bloodType) ?? .notSet)
    }

    open func fitzpatrickSkinType() throws -> HKFitzpatrickSkinTypeObject {
        HKFitzpatrickSkinTypeObject(try app.value(of: .fitzpatrickSkinType) ?? .notSet)
    }

    open func wheelchairUse() throws -> HKWheelchairUseObject {
        HKWheelchairUseObject(try app.value(of: .wheelchairUse) ?? .notSet)
    }

    open func activityMoveMode() throws -> HKActivityMoveModeObject {
        HKActivityMoveModeObject(try app.value(of: .activityMoveMode) ?? .activeEnergy)
    }
}
