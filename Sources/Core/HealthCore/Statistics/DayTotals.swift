import Foundation

/// Finds the figures that stand for a whole day, and gives each its date.
extension Readings {
    /// Gives a date to each summary of a whole day, and of a day so far.
    package mutating func dateDayTotals(in calendar: HealthCalendar) {
        struct Midnight: Hashable {
            let moment: Double
            let source: Int32
        }
        var midnights: Set<Midnight> = []
        for reading in summaries.map(\.reading) where reading.isWholeDay {
            midnights.insert(Midnight(moment: reading.start, source: reading.source))
            midnights.insert(Midnight(moment: reading.end, source: reading.source))
        }
        for (index, summary) in summaries.enumerated() {
            if !summary.reading.isWholeDay {
                let start = Midnight(moment: summary.start, source: summary.reading.source)
                let isDaySoFar = summary.duration > Seconds.perHour && midnights.contains(start)
                guard isDaySoFar else { continue }
                summaries[index].delivery.mayBeCut = true
            }
            summaries[index].date = calendar.seconds(of: calendar.date(beginningAt: summary.start))
        }
    }

    /// Turns what apps write as their totals of a day into summaries: one sample over the whole
    /// day, or samples of no length.
    package mutating func gatherDailyAppTotals(in calendar: HealthCalendar, isApp: (Int32) -> Bool)
    {
        struct AppDay: Hashable {
            let day: Day
            let source: Int32
        }
        var wholeDays: [Reading] = []
        var sumsOfInstants: [AppDay: Double] = [:]
        samples.removeAll { sample in
            let isInstant = sample.start == sample.end
            guard isInstant || sample.isWholeDay, !sample.wasUserEntered, isApp(sample.source)
            else { return false }
            if isInstant {
                let day = calendar.day(of: Date(seconds: sample.start))
                sumsOfInstants[AppDay(day: day, source: sample.source), default: 0] += sample.value
            } else {
                wholeDays.append(sample)
            }
            return true
        }
        for sample in wholeDays {
            // It need not start at anyone's midnight, so it is for the date that has most of it.
            let middle = Date(seconds: sample.start + sample.duration / 2)
            addDayTotal(sample, on: calendar.seconds(of: calendar.day(of: middle)))
        }
        for (appDay, sum) in sumsOfInstants {
            let date = calendar.seconds(of: appDay.day)
            let total = Reading(
                start: date.lowerBound, end: date.upperBound, value: sum, source: appDay.source)
            addDayTotal(total, on: date)
        }
    }

    /// An Android app lets a record grow while the person walks, and each sync sends it again. Of
    /// one source's records with one start, only the largest stays.
    package mutating func dropOutgrownRecords() {
        struct Record: Hashable {
            let start: Double
            let source: Int32
        }
        var indexOfLargest: [Record: Int] = [:]
        var outgrown: Set<Int> = []
        for (index, sample) in samples.enumerated()
        where sample.mayGrow && sample.duration > 0 {
            let record = Record(start: sample.start, source: sample.source)
            guard let rival = indexOfLargest[record] else {
                indexOfLargest[record] = index
                continue
            }
            if (sample.value, sample.end) > (samples[rival].value, samples[rival].end) {
                indexOfLargest[record] = index
                outgrown.insert(rival)
            } else {
                outgrown.insert(index)
            }
        }
        guard !outgrown.isEmpty else { return }
        samples = samples.indices.filter { !outgrown.contains($0) }.map { samples[$0] }
    }

    private mutating func addDayTotal(_ reading: Reading, on date: Range<Double>) {
        var summary = Summary(reading)
        summary.date = date
        summaries.append(summary)
    }
}

extension Reading {
    /// Days have 23 to 25 hours, and apps end them up to a minute early.
    private static let dayLengths =
        (23 * Seconds.perHour - Seconds.perMinute)...(25 * Seconds.perHour)

    /// Whether it runs from midnight to midnight in some time zone.
    var isWholeDay: Bool {
        Self.dayLengths.contains(duration)
            && abs(start - start.nearestQuarterHour) <= Seconds.perMinute
    }
}

extension HealthCalendar {
    /// Midnight in Hawaii. West of it, a zone is taken for one beyond the date line.
    private static let latestMidnightInUTC = 10 * Seconds.perHour

    /// The date that begins at a moment, in this calendar or else in some other zone.
    fileprivate func date(beginningAt moment: Double) -> Day {
        let midnight = Date(seconds: moment.nearestQuarterHour)
        let ownDay = day(of: midnight)
        if start(of: ownDay) == midnight { return ownDay }
        let dayInUTC = HealthCalendar.utc.day(of: midnight)
        let timeInUTC = midnight.timeIntervalSince(Date(utcMidnightOf: dayInUTC))
        return timeInUTC <= Self.latestMidnightInUTC ? dayInUTC : dayInUTC + 1
    }

    fileprivate func seconds(of day: Day) -> Range<Double> {
        let span = span(of: day)
        return span.lowerBound.seconds..<span.upperBound.seconds
    }
}

extension Double {
    /// All time zones differ from UTC by whole quarters of an hour.
    fileprivate var nearestQuarterHour: Double {
        let quarterHour = Seconds.perHour / 4
        return (self / quarterHour).rounded() * quarterHour
    }
}
