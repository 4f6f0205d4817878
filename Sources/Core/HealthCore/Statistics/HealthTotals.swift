/// The Health app's total for a finished day is that day's figure, but only where the phone that
/// sent it has every sample that Genki has for the day.
///
/// The store checks that when either arrives, and then notes the plain sum of those samples with
/// the total. A sample from anywhere else changes the sum, and the total is an ordinary one again.
package enum HealthTotal {
    package static let source = "Apple Health"
    /// The name of that sum among the total's figures.
    package static let sumOfSamples = "sumOfSamples"
    /// An export rounds the same samples to six digits.
    fileprivate static let tolerance = 2e-5

    /// Whether a sample has a part in a total's day.
    package static func covers(_ day: Range<Double>, start: Double, end: Double) -> Bool {
        day.contains(start) || (start < day.lowerBound && end > day.lowerBound)
    }
}

extension Readings {
    /// Call it on the readings as they were stored, once their days' totals have dates.
    package mutating func findFinalTotals() {
        let ofHealth = summaries.indices.filter { summaries[$0].delivery.isHealthTotal }
        let byDate = Dictionary(grouping: ofHealth) { summaries[$0].date }
        for case (let date?, let versions) in byDate {
            guard
                let latest = versions.max(by: { summaries[$0].made ?? 0 < summaries[$1].made ?? 0 })
            else { continue }
            summaries[latest].isFinal = isFinal(summaries[latest], on: date)
        }
    }

    /// The readings without what was typed in.
    var measured: Readings {
        var measured = self
        measured.samples.removeAll(where: \.isUnmeasured)
        let typed = samples.filter(\.isUnmeasured)
        for (index, total) in summaries.enumerated() where total.delivery.isHealthTotal {
            let typedSum = Self.sum(of: typed, in: total.start..<total.end)
            measured.summaries[index].reading.value = max(0, total.reading.value - typedSum)
        }
        return measured
    }

    private func isFinal(_ total: Summary, on date: Range<Double>) -> Bool {
        guard let notedSum = total.figures[HealthTotal.sumOfSamples],
            date == total.start..<total.end,
            total.made ?? 0 >= total.end
        else { return false }
        let hasOtherSummary = summaries.contains {
            !$0.delivery.isHealthTotal && $0.overlaps(total)
        }
        let difference = abs(Self.sum(of: samples, in: date) - notedSum)
        return !hasOtherSummary && difference <= notedSum * HealthTotal.tolerance
    }

    private static func sum(of samples: [Reading], in day: Range<Double>) -> Double {
        samples.reduce(0) { sum, sample in
            HealthTotal.covers(day, start: sample.start, end: sample.end) ? sum + sample.value : sum
        }
    }
}
