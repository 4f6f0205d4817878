/// The seconds in each stage of sleep, as a phone's summary of a night gives them.
package struct StageTimes: Sendable {
    private static let bedSpanKey = "inBedSpan"
    /// Summaries are hours with a fraction, and their spans may be whole minutes.
    private static let tolerance = Seconds.perMinute
    /// Where the span in bed is unknown, this many times the span of sleep is two trackers' sum.
    private static let doubledBedFactor = 1.5

    /// As ``SampleDetail/figures``.
    package private(set) var figures: [String: Double]

    package init(figures: [String: Double] = [:]) { self.figures = figures }

    package subscript(stage: Night.Stage) -> Double {
        get { figures["\(stage)"] ?? 0 }
        set { figures["\(stage)"] = newValue > 0 ? newValue : nil }
    }

    /// From going to bed to getting up, where the phone says.
    package var bedSpan: Double? {
        get { figures[Self.bedSpanKey] }
        set { figures[Self.bedSpanKey] = newValue }
    }

    package var staged: Double { self[.asleepCore] + self[.asleepDeep] + self[.asleepREM] }
    package var asleep: Double { staged + self[.asleepUnspecified] }

    /// Takes the sleep without a stage for a second tracker's account of the same night. Of that,
    /// only what the first did not see stays.
    package mutating func dropSecondTracker() {
        self[.asleepUnspecified] -= staged + self[.awake]
    }

    /// The same with no more sleep, or time in bed, than there were hours. A phone adds up all
    /// trackers, and so can report more.
    /// - Parameter span: From falling asleep to waking.
    package func fitting(into span: Double) -> StageTimes {
        var fitted = self
        if asleep > span + Self.tolerance, staged > 0 {
            fitted.dropSecondTracker()
        }
        if fitted.asleep > span {
            let isDoubled = fitted.asleep > span + Self.tolerance
            let share = span / (fitted.asleep + (isDoubled ? self[.awake] : 0))
            fitted[.awake] *= share
            for stage: Night.Stage in [.asleepCore, .asleepDeep, .asleepREM, .asleepUnspecified] {
                fitted[stage] *= share
            }
        }
        if let bedSpan {
            fitted[.inBed] = min(self[.inBed], bedSpan)
        } else if self[.inBed] > span * Self.doubledBedFactor {
            fitted[.inBed] = span
        }
        return fitted
    }
}
