import HealthKit
import HealthKitTesting
import Testing

let stepType = HKQuantityType(.stepCount)
let pulseType = HKQuantityType(.heartRate)
let perMinute = HKUnit.count().unitDivided(by: .minute())

/// Hours after midnight UTC on Monday, 2 March 2026.
func hour(_ hours: Double) -> Date { Date(timeIntervalSince1970: 1_772_409_600 + hours * 3600) }

func gregorian(in zone: String = "UTC") -> Calendar {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = TimeZone(identifier: zone)!
    return calendar
}

func steps(_ count: Double, _ from: Double, _ to: Double, metadata: [String: Any]? = nil)
    -> HKQuantitySample
{
    HKQuantitySample(
        type: stepType, quantity: HKQuantity(unit: .count(), doubleValue: count), start: hour(from),
        end: hour(to),
        metadata: metadata)
}

func reading(_ type: HKQuantityType, _ value: Double, _ unit: HKUnit, at time: Double)
    -> HKQuantitySample
{
    HKQuantitySample(
        type: type, quantity: HKQuantity(unit: unit, doubleValue: value), start: hour(time),
        end: hour(time))
}

func authorizedStore(for types: Set<HKSampleType> = [stepType]) async throws -> HKHealthStore {
    let store = HKHealthStore()
    try await store.requestAuthorization(toShare: types, read: types)
    return store
}

func counts(_ samples: [HKSample]?) -> [Double]? {
    samples?.map { ($0 as! HKQuantitySample).quantity.doubleValue(for: .count()) }
}

extension HKHealthStore {
    func samples(
        of type: HKSampleType = stepType, _ predicate: NSPredicate? = nil,
        limit: Int = HKObjectQueryNoLimit,
        sortedBy order: [NSSortDescriptor]? = nil
    ) async throws -> [HKSample] {
        try await withCheckedThrowingContinuation { continuation in
            execute(
                HKSampleQuery(
                    sampleType: type, predicate: predicate, limit: limit, sortDescriptors: order
                ) {
                    _, samples, error in
                    continuation.resume(with: error.map { .failure($0) } ?? .success(samples!))
                })
        }
    }

    func stepCounts(_ predicate: NSPredicate? = nil) async throws -> [Double]? {
        counts(try await samples(of: stepType, predicate))
    }

    func statistics(
        of type: HKQuantityType = stepType, _ predicate: NSPredicate? = nil,
        options: HKStatisticsOptions = .cumulativeSum
    ) async throws -> HKStatistics {
        try await withCheckedThrowingContinuation { continuation in
            execute(
                HKStatisticsQuery(
                    quantityType: type, quantitySamplePredicate: predicate, options: options
                ) {
                    _, statistics, error in
                    continuation.resume(with: error.map { .failure($0) } ?? .success(statistics!))
                })
        }
    }
}

extension HKStatistics {
    var steps: Double? { sumQuantity()?.doubleValue(for: .count()) }
}

/// Collects what handlers are given, for a test to await one by one.
struct Inbox<Value: Sendable>: Sendable {
    private let channel = AsyncStream.makeStream(of: Value.self)

    func put(_ value: Value) { channel.continuation.yield(value) }

    func next() async throws -> Value {
        for await value in channel.stream { return value }
        throw CancellationError()
    }
}
