import Foundation
import HealthCore

extension HealthCalendar {
    /// `08:30`.
    package func clockText(_ date: Date) -> String {
        ClockReading(seconds: Int(wallClock(at: date).seconds)).hoursAndMinutesText
    }

    /// `08:30`, `tomorrow 08:30`, or with its date where it is further off.
    package func clockText(_ date: Date, seenFrom now: Date) -> String {
        switch day(of: now).distance(to: day(of: date)) {
        case 0: clockText(date)
        case 1: "tomorrow " + clockText(date)
        default: shortText(date)
        }
    }

    /// `2024-05-01 08:30`.
    package func shortText(_ date: Date) -> String {
        "\(wallClock(at: date).day) \(clockText(date))"
    }
}
