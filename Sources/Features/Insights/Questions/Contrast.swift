import HealthCore

/// The size of an association, in the second measure's own unit.
package struct Contrast: Equatable, Sendable {
    /// The first measure's mean on the days when it was low, and on those when it was high.
    package let lowLevel: Double
    package let highLevel: Double
    /// The second measure on the high days, less that on the low ones.
    package let estimate: Estimate
}

extension Association {
    package static let fewestDaysOnEachSide = 10

    /// The second measure on the third of days when the first was highest for its time, against
    /// the third when it was lowest. Nil where there is no correlation.
    package var contrast: Contrast? {
        guard let dependence else { return nil }
        let firstDeviations = first.deviations.values
        let secondDeviations = second.deviations.values
        let order = firstDeviations.indices.sorted { firstDeviations[$0] < firstDeviations[$1] }
        let low = order.prefix(days / 3)
        let high = order.suffix(days / 3)

        func varianceOfMean(_ values: [Double]) -> Double {
            values.centered.sumOfSquares / Double(values.count * (values.count - 1))
        }
        let onLowDays = low.map { secondDeviations[$0] }
        let onHighDays = high.map { secondDeviations[$0] }
        let variance = (varianceOfMean(onLowDays) + varianceOfMean(onHighDays)) * dependence
        return Contrast(
            lowLevel: low.map { first.points[$0].value }.mean ?? 0,
            highLevel: high.map { first.points[$0].value }.mean ?? 0,
            estimate: Estimate(
                size: (onHighDays.mean ?? 0) - (onLowDays.mean ?? 0),
                standardError: variance.squareRoot()))
    }

    /// How much higher the second measure is on the days when the first is over a limit, by least
    /// squares on the deviations of both. Nil where either side has too few days.
    package func effect(above limit: Double) -> Estimate? {
        let isOver = DailySeries(first.points.map { .init($0.day, $0.value > limit ? 1 : 0) })
        let daysOver = Int(isOver.values.sum)
        guard min(daysOver, days - daysOver) >= Self.fewestDaysOnEachSide, let dependence else {
            return nil
        }
        let causes = isOver.deviations.values
        let effects = second.deviations.values
        // Where it is over on the same weekdays each week, the two cannot be told apart.
        guard causes.sumOfSquares >= 1 else { return nil }
        let size = causes.product(with: effects) / causes.sumOfSquares
        let residuals = zip(causes, effects).map { $1 - size * $0 }
        let freeDays = max(1, Double(days - 1) - first.daysSpentOnWeekdays)
        let variance = residuals.sumOfSquares / freeDays * dependence
        return Estimate(size: size, standardError: (variance / causes.sumOfSquares).squareRoot())
    }

    /// How many days are worth one independent day.
    private var dependence: Double? { correlation.map { Double(days) / $0.effectiveDays } }
}
