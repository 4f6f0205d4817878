import Foundation
import HealthCore

extension HealthCalendar {
    /// `08:30`.
    package func clockText(_ date: Date) -> String {
        ClockReading(seconds: Int(wallClock(at: date).seconds)).hoursAndMinutesText
    }

    /// `2024-05-01 08:30`.
    package func shortText(_ date: Date) -> String {
        "\(wallClock(at: date).day) \(clockText(date))"
    }
}
