import Foundation
import HealthCore
import Wording

package struct HeartRateReading: Equatable, Sendable {
    package let date: Date
    package let perMinute: Double

    package init(date: Date, perMinute: Double) {
        self.date = date
        self.perMinute = perMinute
    }
}

extension [HeartRateReading] {
    /// Nil where none falls in the span. The readings must be in order.
    package func mean(in span: Range<Date>) -> Double? {
        let first = partitioningIndex(where: { $0.date >= span.lowerBound })
        let end = partitioningIndex(where: { $0.date >= span.upperBound })
        return self[first..<Swift.max(first, end)].map(\.perMinute).mean
    }
}

/// The time that a workout's heart rate spent in each zone.
package struct HeartRateZones: Equatable, Sendable {
    /// Where the zones' limits come from.
    package enum Basis: Equatable, Sendable {
        case device
        /// Shares of this highest rate.
        case age(maximum: Double)
        case assumed(maximum: Double)
    }

    /// Where zones 2 to 5 begin, as shares of the highest rate.
    private static let limits = [0.6, 0.7, 0.8, 0.9]
    private static let assumedAge = 40
    /// A reading stands for the time until the next, but not across a longer gap.
    private static let longestReading = 5 * Seconds.perMinute

    package let basis: Basis
    /// From the lowest.
    package let zones: [Workout.Zone]

    /// Nil where the workout has neither zones of its own nor two readings.
    /// - Parameter readings: In order.
    package init?(of sample: Sample, readings: [HeartRateReading], dateOfBirth: Day?, on day: Day) {
        if let own = sample.workout?.zoneGroups.first(where: { $0.type == .heartRate }),
            !own.zones.isEmpty
        {
            basis = .device
            zones = own.zones
            return
        }
        guard readings.count > 1 else { return nil }
        let age = dateOfBirth.flatMap { Self.age(on: day, bornOn: $0) }
        let maximum = Self.highestRate(atAge: age ?? Self.assumedAge)
        basis = age == nil ? .assumed(maximum: maximum) : .age(maximum: maximum)
        zones = Self.zones(
            of: readings, until: sample.end, limits: Self.limits.map { ($0 * maximum).rounded() })
    }

    package var totalTime: TimeInterval { zones.map(\.duration).sum }

    /// Tanaka, Monahan and Seals (2001). People differ from it by about ten beats.
    private static func highestRate(atAge years: Int) -> Double {
        (208 - 0.7 * Double(years)).rounded()
    }

    /// Nil where the date of birth cannot be right.
    private static func age(on day: Day, bornOn birth: Day) -> Int? {
        let daysPerYear = 365.25
        let years = Int(Double(birth.distance(to: day)) / daysPerYear)
        return (1...120).contains(years) ? years : nil
    }

    private static func zones(of readings: [HeartRateReading], until end: Date, limits: [Double])
        -> [Workout.Zone]
    {
        var times = [TimeInterval](repeating: 0, count: limits.count + 1)
        let nextDates = readings.dropFirst().map(\.date) + [end]
        for (reading, next) in zip(readings, nextDates) {
            let zone = limits.count { $0 <= reading.perMinute }
            times[zone] += min(longestReading, max(0, next.timeIntervalSince(reading.date)))
        }
        return times.enumerated().map { zone, time in
            Workout.Zone(
                minimum: zone > 0 ? limits[zone - 1] : nil,
                maximum: zone < limits.count ? limits[zone] : nil, duration: time)
        }
    }
}

extension Workout.Zone {
    /// "108–126", "< 108" or "≥ 162".
    package var limitsText: String {
        switch (minimum, maximum) {
        case (let minimum?, let maximum?): "\(minimum.fixed())–\(maximum.fixed())"
        case (nil, let maximum?): "< \(maximum.fixed())"
        case (let minimum?, nil): "≥ \(minimum.fixed())"
        case (nil, nil): noValue
        }
    }
}
