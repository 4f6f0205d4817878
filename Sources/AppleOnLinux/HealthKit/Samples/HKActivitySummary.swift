import HealthCore

public final class HKActivitySummary: NSObject, @unchecked Sendable {
    public var activityMoveMode = HKActivityMoveMode.activeEnergy
    public var activeEnergyBurned = HKQuantity(0, "kcal")
    public var activeEnergyBurnedGoal = HKQuantity(0, "kcal")
    public var appleMoveTime = HKQuantity(0, "min")
    public var appleMoveTimeGoal = HKQuantity(0, "min")
    public var appleExerciseTime = HKQuantity(0, "min")
    public var appleStandHours = HKQuantity(0, "count")
    public var exerciseTimeGoal: HKQuantity?
    public var standHoursGoal: HKQuantity?
    private(set) var day: Day?

    public var appleExerciseTimeGoal: HKQuantity {
        get { exerciseTimeGoal ?? HKQuantity(0, "min") }
        set { exerciseTimeGoal = newValue }
    }

    public var appleStandHoursGoal: HKQuantity {
        get { standHoursGoal ?? HKQuantity(0, "count") }
        set { standHoursGoal = newValue }
    }

    public override init() {}

    init(_ summary: ActivitySummary) {
        day = summary.day
        if let ring = summary.activeEnergy {
            activeEnergyBurned = HKQuantity(ring.value, "kcal")
            activeEnergyBurnedGoal = HKQuantity(ring.goal, "kcal")
        }
        if let ring = summary.moveTime {
            appleMoveTime = HKQuantity(ring.value, "min")
            appleMoveTimeGoal = HKQuantity(ring.goal, "min")
            if ring.goal > 0 { activityMoveMode = .appleMoveTime }
        }
        if let ring = summary.exerciseTime {
            appleExerciseTime = HKQuantity(ring.value, "min")
            exerciseTimeGoal = HKQuantity(ring.goal, "min")
        }
        if let ring = summary.standHours {
            appleStandHours = HKQuantity(ring.value, "count")
            standHoursGoal = HKQuantity(ring.goal, "count")
        }
    }

    public func dateComponents(for calendar: Calendar) -> DateComponents {
        day?.dateComponents(in: calendar) ?? DateComponents(calendar: calendar)
    }
}
