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
        let counts: KeyValuePairs<SampleType, HKQuantity?> = [
            .flightsClimbed: totalFlightsClimbed, .swimmingStrokeCount: totalSwimmingStrokeCount,
        ]
        for case (let type, let total?) in counts {
            let figures = Workout.Figures(type, unit: "count", sum: total.value(in: "count"))
            workout.statistics.append(figures)
        }
        self.init(
            Sample(
                new: .workoutType(), .workout(workout), start: start, end: end, device: device,
                metadata: metadata))
    }

    private var workout: Workout { stored.workout! }

    public var workoutActivityType: HKWorkoutActivityType {
        // An activity that Genki knows only by name has a negative number.
        guard let number = UInt(exactly: workout.activity.rawValue) else { return .other }
        return HKWorkoutActivityType(rawValue: number) ?? .other
    }

    public var duration: TimeInterval { stored.duration }
    public var workoutEvents: [HKWorkoutEvent]? {
        guard !workout.events.isEmpty else { return nil }
        return workout.events.compactMap(HKWorkoutEvent.init).sorted { $0.date < $1.date }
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
        workout.statistics.statisticsByType(from: startDate, to: endDate)
    }

    public func statistics(for quantityType: HKQuantityType) -> HKStatistics? {
        allStatistics[quantityType]
    }

    /// An export does not list a workout's samples, so there they are its source's samples that
    /// start during it.
    func includes(_ sample: HKSample) -> Bool {
        if let route = sample as? HKWorkoutRoute { return route.hostID == uuid }
        if !stored.detail.members.isEmpty {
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
