import Foundation

extension Night {
    package typealias Stage = CategoryValues.SleepAnalysis

    /// The time of day at which one night ends and the next begins.
    private static let turnOfNight = 18 * Seconds.perHour
    /// Where one source's own samples overlap, the more telling stage wins.
    static let stagesByPriority: [Stage] = [
        .asleepDeep, .asleepREM, .asleepCore, .awake, .asleepUnspecified,
    ]
    /// Summaries are hours with a fraction, so this many seconds more is only rounding.
    private static let summaryTolerance = 1.0

    /// When the night that ends on a day begins.
    package static func start(of day: Day, in calendar: HealthCalendar) -> Date {
        calendar.date(on: day - 1, secondsAfterMidnight: turnOfNight)
    }

    /// When each of some nights begins, and when the last ends.
    static func edges(of days: ClosedRange<Day>, in calendar: HealthCalendar) -> [Double] {
        (days.lowerBound...days.upperBound + 1).map { start(of: $0, in: calendar).seconds }
    }

    /// The nights that have any data. Readings' values are sleep stages.
    package static func all(
        of readings: Readings, on days: ClosedRange<Day>, in calendar: HealthCalendar
    ) -> [Night] {
        let edges = edges(of: days, in: calendar)
        var nights = counted(from: readings, on: Array(days), between: edges)

        let summariesByNight = Dictionary(grouping: readings.summaries) { summary in
            edges.partitioningIndex(where: { $0 >= summary.end }) - 1
        }
        let hasMakersTotals = readings.summaries.contains(where: \.delivery.isMakersTotal)
        let sourcesByNight = hasMakersTotals ? readings.sources(between: edges) : [:]
        for (index, sent) in summariesByNight where nights.indices.contains(index) {
            let day = nights[index].day
            let summaries = believed(among: sent, hasSleepSamples: nights[index].asleep > 0)
            var summarized = Night(day: day, summaries: summaries)
            // What the samples have before the turn of the night is counted in the night before.
            if let start = summaries.map(\.start).min(), start < edges[index] {
                summarized.subtract(
                    counted(from: readings, on: [day], between: [start, edges[index]])[0])
            }
            // And what they have of the next night's summaries is counted in this one.
            if let start = summariesByNight[index + 1]?.map(\.start).min(), summarized.asleep > 0 {
                let from = max(start, summaries.map(\.end).max() ?? start)
                let span = [min(from, edges[index + 1]), edges[index + 1]]
                summarized.add(counted(from: readings, on: [day], between: span)[0])
            }
            // A maker's totals are more exact than its own stages, which may be rounded.
            let makers = summaries.filter(\.delivery.isMakersTotal).map(\.reading.source)
            if !makers.isEmpty, sourcesByNight[index, default: []].isSubset(of: makers),
                summarized.asleep > 0
            {
                nights[index] = summarized
            }
            nights[index].raise(to: summarized)
        }
        return nights.filter { $0.asleep + $0.awake + $0.inBed > 0 }
    }

    /// A token for single types overrules nobody, so its summaries fill only a night with no other.
    private static func believed(among summaries: [Summary], hasSleepSamples: Bool) -> [Summary] {
        let ofOthers = summaries.filter { $0.delivery.limit != .app }
        return ofOthers.isEmpty && !hasSleepSamples ? summaries : ofOthers
    }

    /// What the samples say of the time between each two edges.
    private static func counted(from readings: Readings, on days: [Day], between edges: [Double])
        -> [Night]
    {
        var nights = days.map(Night.init)

        /// Gives a stage the time of its samples that is not yet taken.
        func count(_ samples: [Reading], as stage: Stage, taking taken: inout Coverage) {
            let takenBefore = taken
            taken.formUnion(samples.filter { $0.value == Double(stage.rawValue) })
            for index in nights.indices {
                let after = taken.length(from: edges[index], to: edges[index + 1])
                let before = takenBefore.length(from: edges[index], to: edges[index + 1])
                nights[index][stage] += max(0, after - before)
            }
        }

        var timeWithStage = Coverage()
        for samples in readings.byRank {
            for stage in stagesByPriority {
                count(samples, as: stage, taking: &timeWithStage)
            }
        }
        var timeInBed = Coverage()
        count(readings.samples, as: .inBed, taking: &timeInBed)
        return nights
    }

    /// The two may disagree about the stages, so all lose in proportion.
    private mutating func subtract(_ part: Night) {
        guard part.asleep + part.inBed > 0 else { return }
        let share = asleep > part.asleep ? 1 - part.asleep / asleep : 0
        for stage in Self.stagesByPriority { self[stage] *= share }
        inBed = max(0, inBed - part.inBed)
    }

    /// A phone's account of the night stands in for the stages where it saw more sleep than they
    /// hold.
    private mutating func raise(to summarized: Night) {
        let longestInBed = max(inBed, summarized.inBed)
        if summarized.asleep > asleep + Self.summaryTolerance {
            self = summarized
        }
        inBed = longestInBed
    }

    /// The sum of the summaries, leaving out each that overlaps one with more sleep.
    private init(day: Day, summaries: [Summary]) {
        self.init(day: day)
        func sleep(in summary: Summary) -> Double {
            var night = Night(day: day)
            night.add(summary)
            return night.asleep
        }
        let fullestFirst = summaries.sorted {
            (sleep(in: $0), $0.end, $0.start) > (sleep(in: $1), $1.end, $1.start)
        }
        var counted: [Summary] = []
        for summary in fullestFirst where !counted.contains(where: summary.overlaps) {
            counted.append(summary)
            add(summary)
        }
    }

    private mutating func add(_ part: Night) {
        for stage in Stage.allCases { self[stage] += part[stage] }
    }

    private mutating func add(_ summary: Summary) {
        let times = StageTimes(figures: summary.figures).fitting(into: summary.duration)
        for stage in Stage.allCases {
            self[stage] += times[stage]
        }
    }

    private subscript(stage: Stage) -> Double {
        get { self[keyPath: Self.field(for: stage)] }
        set { self[keyPath: Self.field(for: stage)] = newValue }
    }

    private static func field(for stage: Stage) -> WritableKeyPath<Night, Double> {
        switch stage {
        case .inBed: \.inBed
        case .asleepUnspecified: \.unspecified
        case .awake: \.awake
        case .asleepCore: \.core
        case .asleepDeep: \.deep
        case .asleepREM: \.rem
        }
    }
}
