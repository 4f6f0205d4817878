import HealthCore

public final class HKActivitySummary: NSObject, @unchecked Sendable {
    public var activityMoveMode = HKActivityMoveMode.activeEnergy
    public var activeEnergyBurned = HKQuantity(Quantity(0, "kcal"))
    public var activeEnergyBurnedGoal = HKQuantity(Quantity(0, "kcal"))
    public var appleMoveTime = HKQuantity(Quantity(0, "min"))
    public var appleMoveTimeGoal = HKQuantity(Quantity(0, "min"))
    public var appleExerciseTime = HKQuantity(Quantity(0, "min"))
    public var appleStandHours = HKQuantity(Quantity(0, "count"))
    public var exerciseTimeGoal: HKQuantity?
    public var standHoursGoal: HKQuantity?
    private(set) var day: Day?

    public var appleExerciseTimeGoal: HKQuantity {
        get { exerciseTimeGoal ?? HKQuantity(Quantity(0, "min")) }
        set { exerciseTimeGoal = newValue }
    }

    public var appleStandHoursGoal: HKQuantity {
        get { standHoursGoal ?? HKQuantity(Quantity(0, "count")) }
        set { standHoursGoal = newValue }
    }

    public override init() {}

    init(_ summary: ActivitySummary) {
        func quantities(_ ring: ActivitySummary.Ring, _ unit: HealthUnit) -> (
            HKQuantity, HKQuantity
        ) {
            (HKQuantity(Quantity(ring.value, unit)), HKQuantity(Quantity(ring.goal, unit)))
        }
        day = summary.day
        if let ring = summary.activeEnergy {
            (activeEnergyBurned, activeEnergyBurnedGoal) = quantities(ring, "kcal")
        }
        if let ring = summary.moveTime {
            (appleMoveTime, appleMoveTimeGoal) = quantities(ring, "min")
        }
        if let ring = summary.exerciseTime {
            (appleExerciseTime, exerciseTimeGoal) = quantities(ring, "min")
        }
        if let ring = summary.standHours {
            (appleStandHours, standHoursGoal) = quantities(ring, "count")
        }
        if summary.moveTime?.goal ?? 0 > 0 { activityMoveMode = .appleMoveTime }
    }

    public func dateComponents(for calendar: Calendar) -> DateComponents {
        day?.dateComponents(in: calendar) ?? DateComponents(calendar: calendar)
    }
}
