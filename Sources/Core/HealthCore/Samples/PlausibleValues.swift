import Foundation

extension SampleType {
    /// In each type's customary unit; for one that adds up, in a day. They are wide of the records
    /// that people have set, since they are only to catch slips and faults.
    private static let plausibleValues: [SampleType: ClosedRange<Double>] = [
        .bodyMass: 0.2...450, .leanBodyMass: 0.2...250, .height: 20...280,
        .waistCircumference: 15...350, .bodyMassIndex: 6...150, .bodyFatPercentage: 0.01...0.8,

        .heartRate: 15...320, .restingHeartRate: 15...220, .walkingHeartRateAverage: 25...250,
        .heartRateVariabilitySDNN: 0...1000, .heartRateVariabilityRMSSD: 0...1000,
        .bloodPressureSystolic: 35...350, .bloodPressureDiastolic: 15...250,
        .respiratoryRate: 1...120, .oxygenSaturation: 0.3...1, .vo2Max: 3...110,
        .bodyTemperature: 20...47, .basalBodyTemperature: 30...43, .bloodGlucose: 8...2700,

        .stepCount: 0...400_000, .flightsClimbed: 0...8000, .distanceWalkingRunning: 0...350,
        .distanceCycling: 0...1100, .distanceSwimming: 0...200_000,
        .activeEnergyBurned: 0...25_000, .basalEnergyBurned: 0...10_000,
        .totalEnergyBurned: 0...30_000, .appleExerciseTime: 0...1500,

        .dietaryEnergyConsumed: 0...30_000, .dietaryWater: 0...30_000, .dietaryCaffeine: 0...5000,
    ]

    /// False for a value far outside what a body can do. Types with no known limits take any.
    package func isPlausible(_ quantity: Quantity, over duration: TimeInterval) -> Bool {
        guard let limits = Self.plausibleValues[self], let unit = customaryUnit,
            let value = try? quantity.value(in: unit)
        else { return true }
        let days = aggregation == .cumulative ? max(1, duration / Seconds.perDay) : 1
        return limits.contains(value / days)
    }

    /// Temperatures and levels of sound have a zero that is only agreed on.
    package var canBeNegative: Bool {
        guard let canonicalUnit else { return true }
        return canonicalUnit.isConvertible(to: "K") || canonicalUnit.symbol.hasPrefix("dB")
    }
}

extension Sample {
    /// False where its quantity, or a member's, is far outside what a body can do.
    package var isPlausible: Bool {
        guard let quantity else { return members.allSatisfy(\.isPlausible) }
        return type.isPlausible(quantity, over: duration)
    }
}

extension Date {
    /// The years 1900 to 2199. A sample outside them has a wrong date.
    package static let plausibleRange =
        Date(
            utcMidnightOf: Day(year: 1900, month: 1, day: 1))..<Date(
            utcMidnightOf: Day(year: 2200, month: 1, day: 1))
}
