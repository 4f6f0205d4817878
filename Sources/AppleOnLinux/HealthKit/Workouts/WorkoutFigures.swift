import HealthCore

extension Workout.Figures {
    /// Nil where the type is no known quantity.
    /// - Parameter samples: Of that type, in order of start.
    fileprivate init?(of type: SampleType, samples: [Sample]) {
        guard let style = type.aggregation, let unit = type.customaryUnit,
            let firstStart = samples.first?.start, let lastEnd = samples.map(\.end).max()
        else { return nil }
        var readings = Readings()
        for sample in samples {
            guard let value = try? sample.quantity?.value(in: unit) else { continue }
            let reading = Reading(
                start: sample.start.seconds, end: sample.end.seconds, value: value, source: 0)
            readings.samples.append(reading)
        }
        // One second more takes in an instant at the very end.
        let span = firstStart..<lastEnd + 1
        let edges = [span.lowerBound.seconds, span.upperBound.seconds]
        let tally = Tally.all(of: readings, style: style, between: edges)[0]
        let statistics = Statistics(span: span, unit: unit, tally: tally, style: style)
        self.init(
            type, unit: unit, sum: statistics.sum, average: statistics.average,
            minimum: statistics.minimum, maximum: statistics.maximum)
    }
}

extension StatisticsFigures {
    fileprivate init(_ figures: Workout.Figures) {
        func quantity(_ value: Double?) -> Quantity? { value.map { Quantity($0, figures.unit) } }
        self.init(
            sum: quantity(figures.sum), average: quantity(figures.average),
            minimum: quantity(figures.minimum), maximum: quantity(figures.maximum))
    }
}

extension [Workout.Figures] {
    /// The figures of each quantity type among a workout's samples.
    init(of samples: [Sample]) {
        let byType = Dictionary(grouping: samples.sorted { $0.start < $1.start }, by: \.type)
        self = byType.sorted { $0.key < $1.key }.compactMap { type, samples in
            Workout.Figures(of: type, samples: samples)
        }
    }

    /// The figures hold no most recent value, so that comes from the samples, where they are at
    /// hand.
    func statisticsByType(from start: Date, to end: Date, samples: [Sample] = [])
        -> [HKQuantityType: HKStatistics]
    {
        var statistics: [HKQuantityType: HKStatistics] = [:]
        for figures in self {
            // Reversed, so that of two with one start the one added later is the most recent.
            let ofType = samples.reversed().filter { $0.type == figures.type }
            var overall = StatisticsFigures(figures)
            overall.setMostRecent(ofType.max { $0.start < $1.start })
            let type = HKQuantityType(identifier: figures.type.identifier)
            statistics[type] = HKStatistics(type, from: start, to: end, overall: overall)
        }
        return statistics
    }

    /// The sum over the types that pass a test; nil where there are none.
    func total(in unit: HealthUnit, where isWanted: (SampleType) -> Bool) -> HKQuantity? {
        let sums = compactMap { figures -> Double? in
            guard isWanted(figures.type), let sum = figures.sum else { return nil }
            return try? figures.unit.convert(sum, to: unit)
        }
        return sums.isEmpty ? nil : HKQuantity(Quantity(sums.reduce(0, +), unit))
    }
}
