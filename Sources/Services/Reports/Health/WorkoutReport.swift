import Foundation
import GenkiStore
import JSONText
import Preferences

/// One workout, with what its route says.
package struct WorkoutReport: Sendable {
    package struct HeartRate: Sendable {
        package let date: Date
        package let perMinute: Double

        package init(date: Date, perMinute: Double) {
            self.date = date
            self.perMinute = perMinute
        }
    }

    /// One kilometre or mile of the route.
    package struct Lap: Sendable {
        /// From 1.
        package let number: Int
        package let split: RouteAnalysis.Split
        /// False for what is left after the last whole one.
        package let isWhole: Bool
    }

    /// A whole ten kilometres of the route.
    package struct TenKilometers: Sendable {
        package let kilometers: ClosedRange<Int>
        package let split: RouteAnalysis.Split
    }

    private static let longSplitKilometers = 10
    private static let longSplit = Double(longSplitKilometers) * Meters.perKilometer
    /// A split that falls short by fewer metres than this is shown as a whole one.
    private static let lapTolerance = 2.0
    private static let longSplitTolerance = 1.0

    package let sample: Sample
    package let analysis: RouteAnalysis
    package let heartRates: [HeartRate]
    /// Kilometres or miles.
    package let unit: HealthUnit
    package let calendar: HealthCalendar

    package init(
        sample: Sample, route: [RoutePoint], heartRates: [HeartRate], unit: HealthUnit,
        calendar: HealthCalendar
    ) {
        self.sample = sample
        analysis = RouteAnalysis(route, pauses: sample.workout?.pauses ?? [])
        self.heartRates = heartRates
        self.unit = unit
        self.calendar = calendar
    }

    package init(_ workout: RoutedWorkout, from snapshot: Snapshot) throws {
        self.init(
            sample: workout.sample, route: workout.route,
            heartRates: try snapshot.heartRates(during: workout),
            unit: try snapshot.distanceUnit(), calendar: workout.calendar)
    }

    /// Metres. The device's own figure goes before the route's.
    package var distance: Double {
        sample.workout?.distance?.value(in: .meter) ?? analysis.whole.distance
    }

    package var laps: [Lap] {
        zip(1..., analysis.splits(every: unit.meters)).map { number, split in
            Lap(
                number: number, split: split,
                isWhole: split.distance >= unit.meters - Self.lapTolerance)
        }
    }

    package var tenKilometers: [TenKilometers] {
        analysis.splits(every: Self.longSplit).enumerated().compactMap { index, split in
            guard split.distance > Self.longSplit - Self.longSplitTolerance else { return nil }
            let start = index * Self.longSplitKilometers
            return TenKilometers(kilometers: start...start + Self.longSplitKilometers, split: split)
        }
    }
}

extension WorkoutReport: JSONRepresentable {
    /// The route's figures. Scripts get kilometres, whatever the person's unit.
    package var json: JSON {
        analysis.whole.json.appending([
            "splits": analysis.splits(every: Meters.perKilometer),
            "tenKilometers": analysis.splits(every: Self.longSplit),
        ])
    }
}

extension RouteAnalysis.Split: JSONRepresentable {
    package var json: JSON {
        ["distance": distance, "movingTime": movingTime, "climb": climb, "speed": speed]
    }
}

extension Snapshot {
    /// More than a reading a second for five hours.
    private static let heartRateLimit = 20_000

    /// The store's readings; where it has none, those in the route's own file.
    fileprivate func heartRates(during workout: RoutedWorkout) throws -> [WorkoutReport.HeartRate] {
        let span = workout.sample.start..<workout.sample.end
        var rates: [WorkoutReport.HeartRate] = []
        for sample in try samples(
            of: .heartRate, matching: .starting(in: span), limit: Self.heartRateLimit)
        {
            let isTooCoarse = sample.isSummary && sample.duration > Seconds.perMinute
            guard !isTooCoarse, let rate = sample.amount(of: .heartRate) else { continue }
            rates.append(.init(date: sample.start, perMinute: rate.value(in: .perMinute)))
        }
        guard rates.isEmpty else { return rates }
        return workout.route.compactMap { point in
            point.heartRate.map { .init(date: point.date, perMinute: $0) }
        }
    }
}
