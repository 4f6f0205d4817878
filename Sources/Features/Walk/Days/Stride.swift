import HealthCore

/// The length of one step, and how it is known.
package struct Stride: Equatable, Sendable {
    package enum Basis: String, Sendable {
        case measured, distanceOverSteps, height, usual
    }

    /// How many of the latest days with data are used, since a stride changes over the years.
    package static let recentDays = 90
    /// An adult's, where nothing else is known.
    static let usualMeters = 0.75
    /// The usual rule of thumb for adults.
    private static let shareOfHeight = 0.414
    /// In metres.
    private static let longest = 1.5

    package let meters: Double
    package let basis: Basis

    /// The best that a record can tell. Nil where it has neither a measure nor any steps.
    static func of(_ record: WalkRecord) -> Stride? {
        if let measured = record.measuredStepLength, measured > 0 {
            return Stride(meters: measured, basis: .measured)
        }
        if let quotient = distanceOverSteps(in: record.days) {
            return Stride(meters: quotient, basis: .distanceOverSteps)
        }
        if let height = record.height, height > 0 {
            return Stride(meters: height * shareOfHeight, basis: .height)
        }
        let hasSteps = record.days.contains { $0.steps != nil }
        return hasSteps ? Stride(meters: usualMeters, basis: .usual) : nil
    }

    /// The mean of a phone's recent readings of step length, in metres.
    /// - Parameter centimeters: The readings of the latest ``recentDays`` days that have any.
    package static func measuredLength(centimeters: [Tally]) -> Double? {
        guard !centimeters.isEmpty else { return nil }
        let mean = centimeters.map(\.sum).sum / centimeters.map(\.weight).sum
        return mean / Meters.centimetersPerMeter
    }

    private static func distanceOverSteps(in days: [CountedDay]) -> Double? {
        var distances: [Double] = []
        var steps: [Double] = []
        for day in days {
            guard let distance = day.distance?.measured, distance > 0 else { continue }
            let count = day.stepsAreAhead ? day.stepsOfDistance : day.steps?.measured
            guard let count, count > 0 else { continue }
            // A walk from a file has a distance and no steps.
            if day.stepsAreAhead, distance / count > longest { continue }
            distances.append(distance)
            steps.append(count)
        }
        guard !steps.isEmpty else { return nil }
        return distances.suffix(recentDays).sum / steps.suffix(recentDays).sum
    }
}
