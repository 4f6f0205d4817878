import Foundation
import HealthCore

extension TimeInterval {
    /// In seconds. A Watch's `Int` has 32 bits, so there it is 68 years.
    private static let longestShown = Int(largestSpelledOut, clampedTo: 0...Int.max)

    /// "7 h 05 min", or "45 min".
    package var hoursAndMinutes: String {
        let time = roundedToMinutes
        guard time.hours > 0 else { return "\(time.minutes) min" }
        return "\(time.hours.grouped) h \(time.minutes.padded(to: 2)) min"
    }

    /// "1:59:02", or "11:54".
    package var stopwatch: String {
        let time = clockReading(roundedTo: 1)
        let seconds = time.seconds.padded(to: 2)
        guard time.hours > 0 else { return "\(time.minutes):\(seconds)" }
        return "\(time.hours):\(time.minutes.padded(to: 2)):\(seconds)"
    }

    package var roundedToMinutes: ClockReading { clockReading(roundedTo: Seconds.perMinute) }

    private func clockReading(roundedTo step: TimeInterval) -> ClockReading {
        let seconds = (abs(self) / step).rounded() * step
        return ClockReading(seconds: Int(seconds, clampedTo: 0...Self.longestShown))
    }
}
