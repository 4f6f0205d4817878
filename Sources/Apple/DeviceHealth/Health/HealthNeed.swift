import HealthKit

/// The types that one part of an app uses. Each part asks for its own when it is first used.
package struct HealthNeed: Equatable, Sendable {
    package static let walking = HealthNeed(reads: [
        HKQuantityType(.stepCount), HKQuantityType(.distanceWalkingRunning),
    ])
    package static let stride = HealthNeed(reads: [
        HKQuantityType(.walkingStepLength), HKQuantityType(.height),
    ])
    package static let routes = HealthNeed(reads: [.workoutType(), HKSeriesType.workoutRoute()])
    package static let caffeine = HealthNeed(
        reads: [HKQuantityType(.dietaryCaffeine)], saves: [HKQuantityType(.dietaryCaffeine)])
    package static let strengthMenu = HealthNeed(saves: [.workoutType()])
    package static let recording = HealthNeed(saves: [
        .workoutType(), HKSeriesType.workoutRoute(), HKQuantityType(.distanceWalkingRunning),
    ])
    /// What a Watch's sensors add to a workout.
    package static let sensors = HealthNeed(reads: [
        HKQuantityType(.heartRate), HKQuantityType(.activeEnergyBurned),
        HKQuantityType(.distanceWalkingRunning),
    ])

    package let reads: Set<HKSampleType>
    package let saves: Set<HKSampleType>

    package init(reads: Set<HKSampleType> = [], saves: Set<HKSampleType> = []) {
        self.reads = reads
        self.saves = saves
    }

    package func and(_ other: HealthNeed) -> HealthNeed {
        HealthNeed(reads: reads.union(other.reads), saves: saves.union(other.saves))
    }
}

extension HKHealthStore {
    /// Shows the permission sheet for what is unanswered. Closing it is no error.
    package func ask(for need: HealthNeed) async throws {
        do {
            try await requestAuthorization(toShare: need.saves, read: need.reads)
        } catch let error as HKError where error.code == .errorUserCanceled {}
    }

    /// Health never tells whether reading is allowed, only whether the person has answered.
    package func hasAsked(for need: HealthNeed) async -> Bool {
        let status = try? await statusForAuthorizationRequest(toShare: need.saves, read: need.reads)
        return status == .unnecessary
    }

    package func maySave(_ type: HKObjectType) -> Bool {
        authorizationStatus(for: type) == .sharingAuthorized
    }
}

extension Error {
    /// Whether Health could not be read because the device is locked.
    package var isDeviceLocked: Bool { (self as? HKError)?.code == .errorDatabaseInaccessible }
}
