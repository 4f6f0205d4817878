import Foundation

/// A night, with the times of its main sleep.
package struct TimedNight: Equatable, Sendable {
    package let night: Night
    /// From falling asleep to waking. Nil where the night has only naps, or no times.
    package let mainSleep: Range<Date>?

    package init(_ night: Night, mainSleep: Range<Date>?) {
        self.night = night
        self.mainSleep = mainSleep
    }

    /// The nights that have any data. Readings' values are sleep stages.
    package static func all(
        of readings: Readings, on days: ClosedRange<Day>, in calendar: HealthCalendar
    ) -> [TimedNight] {
        let edges = Night.edges(of: days, in: calendar)
        let sources = readings.byRank
        var accountsOfSleep = sources.map { $0.filter(\.isAsleep) }
        accountsOfSleep.append(readings.summaries.map(\.reading))
        let accountsOfBed = sources.map { $0.filter(\.isInBed) }
        let asleep = Sleep.main(among: accountsOfSleep, between: edges)
        let inBed = Sleep.main(among: accountsOfBed, between: edges)

        return Night.all(of: readings, on: days, in: calendar).map { night in
            let index = days.lowerBound.distance(to: night.day)
            // An iPhone alone knows only the time in bed.
            let sleep = night.asleep > 0 ? asleep[index] : inBed[index]
            return TimedNight(
                night, mainSleep: sleep.map { Date(seconds: $0.start)..<Date(seconds: $0.end) })
        }
    }
}

/// One source's samples, as far as they follow each other with no long break.
private struct Sleep {
    private static let longestBreak = 2 * Seconds.perHour
    /// Anything shorter is a nap, and anything longer a total for a day that has no times.
    private static let lengthsOfNight = 3 * Seconds.perHour...20 * Seconds.perHour

    let start: Double
    var end: Double

    private var length: Double { end - start }

    /// Of each night, by its index. A better source gives way only where it missed over half.
    /// - Parameter accounts: Each source's samples in order, the best source first.
    static func main(among accounts: [[Reading]], between edges: [Double]) -> [Int: Sleep] {
        var candidates: [Int: [Sleep]] = [:]
        for samples in accounts {
            let byNight = Dictionary(grouping: all(in: samples)) { sleep in
                edges.partitioningIndex(where: { $0 > sleep.start + sleep.length / 2 }) - 1
            }
            for (index, sleeps) in byNight {
                candidates[index, default: []] += sleeps.sorted { $0.length > $1.length }.prefix(1)
            }
        }
        return candidates.compactMapValues { sleeps in
            let longest = sleeps.map(\.length).max() ?? 0
            return sleeps.first { $0.length >= longest / 2 }
        }
    }

    private static func all(in samples: [Reading]) -> [Sleep] {
        var sleeps: [Sleep] = []
        for sample in samples {
            if let last = sleeps.last, sample.start - last.end < longestBreak {
                sleeps[sleeps.count - 1].end = max(last.end, sample.end)
            } else {
                sleeps.append(Sleep(start: sample.start, end: sample.end))
            }
        }
        return sleeps.filter { lengthsOfNight.contains($0.length) }
    }
}

extension Reading {
    fileprivate var isInBed: Bool { value == Double(Night.Stage.inBed.rawValue) }
    fileprivate var isAsleep: Bool { !isInBed && value != Double(Night.Stage.awake.rawValue) }
}
