import Foundation

/// One night's sleep, from 18:00 to 18:00, naps included. All times are seconds.
public struct Night: Hashable, Sendable {
    /// The day on which the night ends.
    public let day: Day
    /// Light sleep.
    public package(set) var core = 0.0
    /// Deep sleep.
    public package(set) var deep = 0.0
    /// REM sleep.
    public package(set) var rem = 0.0
    /// Sleep whose stage the source did not say.
    public package(set) var unspecified = 0.0
    /// Time awake between sleeps.
    public package(set) var awake = 0.0
    /// The time that any source marked as in bed.
    public package(set) var inBed = 0.0

    package init(day: Day) { self.day = day }

    /// All sleep, with each moment counted once.
    public var asleep: Double { core + deep + rem + unspecified }
}

extension Night {
    package typealias Stage = CategoryValues.SleepAnalysis

    package static func start(of day: Day, in calendar: HealthCalendar) -> Date {
        calendar.date(on: day - 1, secondsAfterMidnight: 18 * 3600)
    }

    /// The nights that have any data. Readings' values are sleep stages.
    package static func all(
        of readings: Readings, on days: ClosedRange<Day>, in calendar: HealthCalendar
    ) -> [Night] {
        let edges = (days.lowerBound...days.upperBound + 1).map {
            start(of: $0, in: calendar).seconds
        }
        var nights = days.map(Night.init)
        var decided = Coverage()
        func count(_ samples: [Reading], as stage: Stage) {
            let before = decided
            decided.formUnion(samples.filter { $0.value == Double(stage.rawValue) })
            for index in nights.indices {
                let (from, to) = (edges[index], edges[index + 1])
                nights[index][stage] += max(
                    0, decided.length(from: from, to: to) - before.length(from: from, to: to))
            }
        }
        // Where one source's own samples overlap, the more telling stage wins.
        for samples in readings.byRank {
            for stage in [Stage.asleepDeep, .asleepREM, .asleepCore, .awake, .asleepUnspecified] {
                count(samples, as: stage)
            }
        }
        decided = Coverage()
        count(readings.samples, as: .inBed)
        let summaries = Dictionary(grouping: readings.summaries) { summary in
            edges.partitioningIndex(where: { $0 >= summary.end }) - 1
        }
        for (index, summaries) in summaries where nights.indices.contains(index) {
            nights[index].raise(to: summaries)
        }
        return nights.filter { $0.asleep + $0.awake + $0.inBed > 0 }
    }

    /// A phone's summary of the night stands in for the stages where it saw more sleep than they hold.
    private mutating func raise(to summaries: [Summary]) {
        func night(_ summary: Summary) -> Night {
            var night = Night(day: day)
            for stage in Stage.allCases { night[stage] = summary.figures["\(stage)"] ?? 0 }
            return night
        }
        var (kept, whole): ([Summary], Night) = ([], Night(day: day))
        let fullestFirst = summaries.sorted {
            (night($0).asleep, $0.end, $0.start) > (night($1).asleep, $1.end, $1.start)
        }
        for summary in fullestFirst
        where !kept.contains(where: { $0.start < summary.end && summary.start < $0.end }) {
            kept.append(summary)
            for stage in Stage.allCases { whole[stage] += night(summary)[stage] }
        }
        let longestInBed = max(inBed, whole.inBed)
        // Summaries are hours with a fraction, so a second more is only rounding.
        if whole.asleep > asleep + 1 { self = whole }
        inBed = longestInBed
    }

    private subscript(stage: Stage) -> Double {
        get { self[keyPath: Self.field(stage)] }
        set { self[keyPath: Self.field(stage)] = newValue }
    }

    private static func field(_ stage: Stage) -> WritableKeyPath<Night, Double> {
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
