/// Whole seconds, taken apart as a clock or a stopwatch shows them.
package struct ClockReading: Equatable, Sendable {
    private static let secondsPerMinute = Int(Seconds.perMinute)
    private static let secondsPerHour = Int(Seconds.perHour)

    package let hours: Int
    package let minutes: Int
    package let seconds: Int

    package init(seconds total: Int) {
        hours = total / Self.secondsPerHour
        minutes = total % Self.secondsPerHour / Self.secondsPerMinute
        seconds = total % Self.secondsPerMinute
    }

    /// `08:30`.
    package var hoursAndMinutesText: String {
        "\(hours.padded(to: 2)):\(minutes.padded(to: 2))"
    }
}
