import HealthCore

extension [Workout.Figures] {
    /// The figures of each quantity type among a workout's samples.
    init(of samples: [Sample]) {
        let groups = Dictionary(grouping: samples.sorted { $0.start < $1.start }, by: \.type)
        self = groups.sorted { $0.key < $1.key }.compactMap { type, samples in
            guard let style = type.aggregation, let unit = type.customaryUnit else { return nil }
            var readings = Readings()
            readings.samples = samples.compactMap { sample in
                (try? sample.quantity?.value(in: unit)).map {
                    Reading(
                        start: sample.start.seconds, end: sample.end.seconds, value: $0, source: 0)
                }
            }
            let span =
                samples[0].start..<samples.reduce(samples[0].end) { Swift.max($0, $1.end) } + 1
            let tally = Tally.all(
                of: readings, style: style,
                between: [span.lowerBound.seconds, span.upperBound.seconds])[0]
            let all = Statistics(span: span, unit: unit, tally: tally, style: style)
            return Workout.Figures(
                type, unit: unit, sum: all.sum, average: all.average, minimum: all.minimum,
                maximum: all.maximum)
        }
    }

    /// The figures hold no most recent value, so that comes from the samples, where they are at hand.
    func byType(from start: Date, to end: Date, samples: [Sample] = []) -> [HKQuantityType:
        HKStatistics]
    {
        reduce(into: [:]) { all, figures in
            func quantity(_ value: Double?) -> Quantity? {
                value.map { Quantity($0, figures.unit) }
            }
            let type = HKQuantityType(identifier: figures.type.identifier)
            let last = samples.reversed().filter { $0.type == figures.type }.max {
                $0.start < $1.start
            }
            let overall = Figures(
                sum: quantity(figures.sum), average: quantity(figures.average),
                minimum: quantity(figures.minimum),
                maximum: quantity(figures.maximum), mostRecent: last?.quantity,
                mostRecentInterval: last.map { DateInterval(start: $0.start, end: $0.end) })
            all[type] = HKStatistics(type, from: start, to: end, overall: overall)
        }
    }

    /// The sum over the types that pass a test; nil where there are none.
    func total(in unit: HealthUnit, where test: (SampleType) -> Bool) -> HKQuantity? {
        let sums = filter { test($0.type) }.compactMap { figures in
            figures.sum.flatMap { try? figures.unit.convert($0, to: unit) }
        }
        return sums.isEmpty ? nil : HKQuantity(Quantity(sums.reduce(0, +), unit))
    }
}
