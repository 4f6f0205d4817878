import Foundation
import HealthCore

/// The lasting changes in a measure's level.
package struct Trend: Equatable, Sendable {
    package struct Change: Equatable, Sendable {
        /// The first day at the new level.
        package let day: Day
        package let before: Double
        package let after: Double
        package let estimate: Estimate
        /// How many days with data each level has.
        package let daysBefore: Int
        package let daysAfter: Int
    }

    package static let fewestDays = 60
    /// A level must hold for so many days with data.
    package static let shortestLevel = 21
    private static let mostChanges = 6
    private static let daysToTellSeasons = 730
    /// So many of the highest and of the lowest values count as the next one does.
    private static let clippedValues = 3

    /// How many days have data.
    package let days: Int
    package let span: ClosedRange<Day>?
    /// Whether the seasons were taken out, for which two years are needed.
    package let allowsForSeasons: Bool
    package private(set) var changes: [Change] = []

    package var isTooEarly: Bool { days < Self.fewestDays }

    package init(of series: DailySeries) {
        days = series.count
        span = series.span
        allowsForSeasons = (span?.count ?? 0) >= Self.daysToTellSeasons
        guard !isTooEarly else { return }
        let clipped = series.clipping(Self.clippedValues)
        let model = LevelModel(clipped, hasSeasons: allowsForSeasons)
        changes = Self.changes(by: steps(in: model), in: clipped)
    }

    /// Takes steps one at a time while they pass, and then places each again beside the others.
    private func steps(in model: LevelModel) -> [LevelModel.Step] {
        func best(besides others: [Int]) -> LevelModel.Step? {
            let edges = others + [0, days]
            return model.adding(stepsAt: others).bestStep { index in
                edges.allSatisfy { abs($0 - index) >= Self.shortestLevel }
            }
        }
        var indices: [Int] = []
        while indices.count < Self.mostChanges, let step = best(besides: indices),
            step.passes
        {
            indices.append(step.index)
        }
        for _ in indices.indices where indices.count > 1 {
            indices.removeFirst()
            if let step = best(besides: indices), step.passes {
                indices.append(step.index)
            }
        }
        return indices.sorted().compactMap { index in
            model.adding(stepsAt: indices.filter { $0 != index }).step(at: index)
        }
    }

    private static func changes(by steps: [LevelModel.Step], in series: DailySeries) -> [Change] {
        let count = series.count
        let edges = [0] + steps.map(\.index) + [count]
        // The levels average out to the series' own mean.
        let meanRise = steps.map { $0.size * Double(count - $0.index) / Double(count) }.sum
        var level = (series.mean ?? 0) - meanRise
        return steps.enumerated().map { number, step in
            defer { level += step.size }
            return Change(
                day: series.points[step.index].day, before: level, after: level + step.size,
                estimate: Estimate(size: step.size, standardError: step.standardError),
                daysBefore: step.index - edges[number], daysAfter: edges[number + 2] - step.index)
        }
    }
}

extension LevelModel.Step {
    // The best of all steps must reach so many standard errors, and more near the ends, where
    // chance makes most of them. Both numbers were set by simulation.
    private static let threshold = 3.1
    private static let cautionAtEnds = 0.14

    fileprivate var passes: Bool { score > Self.threshold * pow(balance, -Self.cautionAtEnds) }
}

extension DailySeries {
    fileprivate func clipping(_ extremes: Int) -> DailySeries {
        let sorted = values.sorted()
        let least = sorted[extremes]
        let most = sorted[count - 1 - extremes]
        return DailySeries(points.map { Point($0.day, min(max($0.value, least), most)) })
    }
}
