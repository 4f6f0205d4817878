import Foundation
import HealthCore
import Insights

extension [TimedNight] {
    /// A measure of sleep, in hours.
    package func series(of measure: DailyMeasure, in calendar: HealthCalendar) -> DailySeries {
        DailySeries(
            compactMap { timed in
                timed.seconds(of: measure, in: calendar).map {
                    DailySeries.Point(timed.night.day, $0 / Seconds.perHour)
                }
            })
    }
}

extension TimedNight {
    fileprivate func seconds(of measure: DailyMeasure, in calendar: HealthCalendar) -> Double? {
        /// By the clock, so that a night when the clocks change has the times that people saw.
        func sinceMidnight(_ moment: Date) -> Double {
            let clock = calendar.wallClock(at: moment)
            return clock.seconds + Double(night.day.distance(to: clock.day)) * Seconds.perDay
        }
        let length: Double
        switch measure {
        case .bedtime: return mainSleep.map { sinceMidnight($0.lowerBound) }
        case .waking: return mainSleep.map { sinceMidnight($0.upperBound) }
        case .timeInBed: length = night.inBed
        case .deepSleep: length = night.deep
        case .remSleep: length = night.rem
        default: length = night.asleep
        }
        // A night without any was not measured that way.
        return length > 0 ? length : nil
    }
}

extension [Sample] {
    /// Of workouts, each on the day that it starts.
    package func minutesByDay(in calendar: HealthCalendar) -> DailySeries {
        let byDay = Dictionary(grouping: self) { calendar.day(of: $0.start) }
        return DailySeries(byDay.mapValues { $0.map(\.duration).sum / Seconds.perMinute })
    }

    /// Of states of mind, the mean valence.
    func moodByDay(in calendar: HealthCalendar) -> DailySeries {
        let byDay = Dictionary(grouping: self) { calendar.day(of: $0.start) }
        return DailySeries(byDay.compactMapValues { $0.compactMap(\.stateOfMind?.valence).mean })
    }

    func dosesTakenByDay(in calendar: HealthCalendar) -> DailySeries {
        let byDay = Dictionary(grouping: self) { calendar.day(of: $0.start) }
        return DailySeries(byDay.mapValues { Double($0.count { $0.dose?.status == .taken }) })
    }
}
