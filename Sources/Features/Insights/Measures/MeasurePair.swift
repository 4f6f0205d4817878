/// Two measures, of which the second is taken some days after the first.
package struct MeasurePair: Sendable {
    package let first: DailyMeasure
    package let second: DailyMeasure
    package let lag: Int

    package init(_ first: DailyMeasure, _ second: DailyMeasure, lag: Int) {
        self.first = first
        self.second = second
        self.lag = lag
    }
}

extension DailyMeasure {
    /// The lag at which another measure follows this one. The night after a day has the next date.
    package func lag(toNext other: DailyMeasure) -> Int { !isOfNight && other.isOfNight ? 1 : 0 }
}
