import HealthCore

/// Walking and running have records of their own.
package enum Gait: String, CaseIterable, Sendable {
    case walking, running

    /// Nil for what is not done on foot. A hike is a walk.
    package init?(_ activity: WorkoutActivity) {
        guard activity.isOnFoot else { return nil }
        self = activity == .running ? .running : .walking
    }

    /// Metres a second. A whole effort that is faster was of another gait.
    var fastestSpeed: Double {
        let kilometersPerHour = self == .walking ? 10.0 : 27.0
        return kilometersPerHour * Meters.perKilometer / Seconds.perHour
    }
}

extension EffortDistance {
    package var title: String {
        self == .halfMarathon ? "Half marathon" : "\(Int(meters / Meters.perKilometer)) km"
    }
}
