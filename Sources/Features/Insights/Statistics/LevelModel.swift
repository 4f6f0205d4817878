import Foundation
import HealthCore

/// A least-squares fit of a series by its weekdays, perhaps its seasons, and steps in its level.
///
/// Each column is kept at right angles to those before it. What one more step would add then
/// follows from running sums, for every day at once (Frisch and Waugh, 1933).
struct LevelModel {
    /// What a step adds to the fit.
    struct Step {
        /// Of the first value after it.
        let index: Int
        let size: Double
        let standardError: Double
        /// 1 for a step in the middle of a series, and near 0 for one that only few days follow.
        let balance: Double

        var score: Double { size == 0 ? 0 : abs(size) / standardError }
    }

    private static let daysPerYear = 365.25
    /// A share of a sum of squares that is only rounding.
    private static let rounding = 1e-12
    /// Closer to 1, the variance would have no bound.
    private static let strongestAutocorrelation = 0.98
    /// How many neighbours are looked at for a slow drift.
    private static let longestLag = 14

    private var columns: [[Double]] = []
    private var residuals: [Double]
    private let noiseFloor: Double

    init(_ series: DailySeries, hasSeasons: Bool) {
        let days = series.points.map(\.day)
        residuals = series.values
        noiseFloor = residuals.sumOfSquares * Self.rounding * Self.rounding.squareRoot()
        for weekday in 0..<Day.perWeek {
            add(days.map { $0.daysSinceMonday == weekday ? 1 : 0 })
        }
        guard hasSeasons else { return }
        for cyclesPerYear in [1.0, 2.0] {
            let angles = days.map { 2 * .pi * cyclesPerYear * Double($0.number) / Self.daysPerYear }
            add(angles.map(sin))
            add(angles.map(cos))
        }
    }

    func adding(stepsAt indices: some Sequence<Int>) -> LevelModel {
        var model = self
        for index in indices { model.add(stepColumn(at: index)) }
        return model
    }

    /// Nil where the weekdays or the other steps already tell the two sides apart.
    func step(at index: Int) -> Step? {
        let column = unexplainedPart(of: stepColumn(at: index))
        let squares = column.sumOfSquares
        guard squares > Self.rounding * Double(residuals.count) else { return nil }
        let size = column.product(with: residuals) / squares
        let balance = 4 * squares / Double(residuals.count)
        guard size * size * squares > noiseFloor else {
            return Step(index: index, size: 0, standardError: 0, balance: balance)
        }
        let variance = adding(stepsAt: [index]).longRunVariance
        return Step(
            index: index, size: size, standardError: (variance / squares).squareRoot(),
            balance: balance)
    }

    /// The step that fits best: the peak of the standardized CUSUM (Csörgő and Horváth, 1997).
    func bestStep(where isAllowed: (Int) -> Bool) -> Step? {
        var best: (index: Int, gain: Double)?
        var residualSum = 0.0
        var columnSums = [Double](repeating: 0, count: columns.count)
        for index in residuals.indices.reversed() {
            residualSum += residuals[index]
            for number in columns.indices { columnSums[number] += columns[number][index] }
            let squares = Double(residuals.count - index) - columnSums.sumOfSquares
            guard isAllowed(index), squares > Self.rounding * Double(residuals.count) else {
                continue
            }
            let gain = residualSum * residualSum / squares
            if gain >= best?.gain ?? 0 { best = (index, gain) }
        }
        return best.flatMap { step(at: $0.index) }
    }

    /// The variance that the residuals would need, were they independent, for their means to vary
    /// as much as they do. It is the larger of two estimates: that of an AR(1) process, and the sum
    /// of the autocorrelations up to the first that is not positive, which sees a slow drift.
    private var longRunVariance: Double {
        let freedom = Double(max(1, residuals.count - columns.count))
        let correlations = residuals.autocorrelations(upTo: Self.longestLag)
        let first = min(max(0, correlations[0]), Self.strongestAutocorrelation)
        let ofAutoregression = (1 + first) / (1 - first)
        let ofSum = 1 + 2 * Array(correlations.prefix { $0 > 0 }).sum
        return residuals.sumOfSquares / freedom * max(ofAutoregression, ofSum)
    }

    private func stepColumn(at index: Int) -> [Double] {
        residuals.indices.map { $0 >= index ? 1 : 0 }
    }

    private mutating func add(_ column: [Double]) {
        let part = unexplainedPart(of: column)
        let squares = part.sumOfSquares
        guard squares > Self.rounding * Double(column.count) else { return }
        let unit = part.map { $0 / squares.squareRoot() }
        Self.remove(unit, from: &residuals)
        columns.append(unit)
    }

    private func unexplainedPart(of column: [Double]) -> [Double] {
        var part = column
        for unit in columns { Self.remove(unit, from: &part) }
        return part
    }

    private static func remove(_ unit: [Double], from values: inout [Double]) {
        let share = unit.product(with: values)
        var index = 0
        while index < values.count {
            values[index] -= share * unit[index]
            index += 1
        }
    }
}
