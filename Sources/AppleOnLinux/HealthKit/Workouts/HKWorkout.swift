import HealthCore

public final class HKWorkout: HKSample, @unchecked Sendable {
    public convenience init(activityType: HKWorkoutActivityType, start: Date, end: Date) {
        self.init(
            activityType: activityType, start: start, end: end, duration: 0, totalEnergyBurned: nil,
            totalDistance: nil,
            metadata: nil)
    }

    /// A duration of 0 stands for the time from start to end.
    public convenience init(
        activityType: HKWorkoutActivityType, start: Date, end: Date, duration: TimeInterval,
        totalEnergyBurned: HKQuantity?,
        totalDistance: HKQuantity?, device: HKDevice? = nil, metadata: [String: Any]?
    ) {
        var workout = Workout(activityType, energy: totalEnergyBurned, distance: totalDistance)
        workout.duration = duration == 0 ? nil : duration
        self.init(
            Sample(
                new: .workoutType(), .workout(workout), start: start, end: end, device: device,
                metadata: metadata))
    }

    public convenience init(
        activityType: HKWorkoutActivityType, start: Date, end: Date,
        workoutEvents: [HKWorkoutEvent]?,
        totalEnergyBurned: HKQuantity?,
        totalDistance: HKQuantity?, totalFlightsClimbed: HKQuantity? = nil,
        totalSwimmingStrokeCount: HKQuantity? = nil,
        device: HKDevice? = nil, metadata: [String: Any]?
    ) {
        var workout = Workout(activityType, energy: totalEnergyBurned, distance: totalDistance)
        precondition(
            workoutEvents?.lie(within: start...end) ?? true, "An event lies outside its workout.")
        workout.events = workoutEvents?.map(\.stored) ?? []
        workout.duration = workoutEvents?.activeTime(from: start, to: end)
        workout.statistics = [
            (SampleType.flightsClimbed, totalFlightsClimbed),
            (.swimmingStrokeCount, totalSwimmingStrokeCount),
        ]
        .compactMap { type, total in
            total.map { Workout.Figures(type, unit: "count", sum: $0.value(in: "count")) }
        }
        self.init(
            Sample(
                new: .workoutType(), .workout(workout), start: start, end: end, device: device,
                metadata: metadata))
    }

    private var workout: Workout { stored.workout! }

    public var workoutActivityType: HKWorkoutActivityType {
        UInt(exactly: workout.activity.rawValue).flatMap(HKWorkoutActivityType.init) ?? .other
    }

    public var duration: TimeInterval { stored.duration }
    public var workoutEvents: [HKWorkoutEvent]? {
        workout.events.isEmpty
            ? nil : workout.events.compactMap(HKWorkoutEvent.init).sorted { $0.date < $1.date }
    }
    public var totalEnergyBurned: HKQuantity? { workout.energy.map { HKQuantity($0.quantity) } }
    public var totalDistance: HKQuantity? { workout.distance.map { HKQuantity($0.quantity) } }
    public var totalFlightsClimbed: HKQuantity? {
        statistics(for: HKQuantityType(.flightsClimbed))?.sumQuantity()
    }
    public var totalSwimmingStrokeCount: HKQuantity? {
        statistics(for: HKQuantityType(.swimmingStrokeCount))?.sumQuantity()
    }
    public var allStatistics: [HKQuantityType: HKStatistics] {
        workout.statistics.byType(from: startDate, to: endDate)
    }

    public func statistics(for quantityType: HKQuantityType) -> HKStatistics? {
        allStatistics[quantityType]
    }

    /// An export does not list a workout's samples, so there they are its source's samples that start during it.
    func includes(_ sample: HKSample) -> Bool {
        if let route = sample as? HKWorkoutRoute { return route.hostID == uuid }
        guard stored.detail.members.isEmpty else {
            return stored.detail.members.contains { $0.id == sample.uuid }
        }
        return sample.source == source && (startDate...endDate).contains(sample.startDate)
    }
}

extension Workout {
    init(_ activityType: HKWorkoutActivityType, energy: HKQuantity?, distance: HKQuantity?) {
        self.init(
            WorkoutActivity(rawValue: Int(activityType.rawValue)),
            distance: distance.map { Amount($0.value(in: "m"), .meter) },
            energy: energy.map { Amount($0.value(in: "kcal"), .kilocalorie) })
    }
}
