import HealthCore

/// Distance, steps and time over one day or several. Nil is no data.
package struct WalkTotal: Equatable, Sendable {
    package var distance: Double?
    package var steps: Double?
    package var time = 0.0
    /// Whether some of the distance is steps times stride.
    package var isEstimated = false

    mutating func add(_ other: WalkTotal) {
        if let more = other.distance {
            distance = (distance ?? 0) + more
        }
        if let more = other.steps {
            steps = (steps ?? 0) + more
        }
        time += other.time
        isEstimated = isEstimated || other.isEstimated
    }
}

package struct WalkDay: Equatable, Sendable {
    package let day: Day
    package let goal: Double
    package var total = WalkTotal()
    /// The distance without what was typed in. Only this earns coins.
    var measuredDistance = 0.0

    /// Zero where there is no data.
    package var distance: Double { total.distance ?? 0 }
    /// 1 at the goal, and more past it.
    package var progress: Double { distance / goal }
    package var reachedGoal: Bool { distance.reaches(goal) }
    var earnedGoal: Bool { measuredDistance.reaches(goal) }

    /// The metres that count toward the goal and earn nothing; nil where there are none.
    package var typedDistance: Double? {
        let typed = distance - measuredDistance
        return typed >= 1 ? typed : nil
    }
}

extension WalkDay {
    /// Steps that came without their distance get it from the stride.
    init(_ counted: CountedDay, goal: Double, stride: Stride?) {
        self.init(day: counted.day, goal: goal)
        var distance = counted.distance
        if distance == nil, let steps = counted.steps, let stride {
            distance = steps.map { $0 * stride.meters }
            total.isEstimated = true
        } else if let missing = counted.missingDistance(
            stride: stride?.meters ?? Stride.usualMeters)
        {
            distance = distance?.map { $0 + missing }
            total.isEstimated = true
        }
        total.distance = distance?.all
        total.steps = counted.steps?.all
        total.time = counted.activeTime
        measuredDistance = distance?.measured ?? 0
    }
}

extension CountedDay {
    /// A runner's step is at most this many times a walker's.
    private static let longestStrideFactor = 2.5
    /// Fewer steps than this are a phone's rounding.
    private static let fewestSteps = 10.0

    /// The metres of the steps that are ahead of the distance; nil where there are none.
    fileprivate func missingDistance(stride: Double) -> Double? {
        guard stepsAreAhead, let steps = steps?.measured, let distance = distance?.all else {
            return nil
        }
        var accountedFor = distance / stride
        if let stepsOfDistance, stepsOfDistance * Self.longestStrideFactor >= accountedFor {
            accountedFor = stepsOfDistance
        }
        let missing = steps - accountedFor
        return missing >= Self.fewestSteps ? missing * stride : nil
    }
}

extension Double {
    /// Sums of many samples can fall a hair short of the number that they spell.
    func reaches(_ target: Double) -> Bool {
        let hair = 1e-6
        return self >= target - hair
    }
}
