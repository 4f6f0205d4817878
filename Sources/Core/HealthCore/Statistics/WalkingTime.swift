extension SampleType {
    /// The pace below which a sample of steps or distance must include rests, in the type's
    /// customary unit per second: one step, or 0.7 metres. Nil for other types.
    package var slowestWalk: Double? {
        switch self {
        case .stepCount: 1
        case .distanceWalkingRunning: 0.7 / Meters.perKilometer
        default: nil
        }
    }
}

extension Readings {
    /// The samples, each with the seconds spent walking as its value.
    ///
    /// Apps write samples of half an hour for a few steps, so a sample counts no longer than its
    /// amount takes at the slowest pace.
    func walkingTimes(slowestPace: Double) -> Readings {
        var times = Readings()
        times.samples = samples.map { sample in
            var time = sample
            time.value = min(sample.duration, max(0, sample.value) / slowestPace)
            return time
        }
        return times
    }
}
