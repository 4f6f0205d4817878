import Foundation
import GenkiStore
import JSONText
import Preferences
import Walk

/// One workout, with what its route and its heart rate say.
package struct WorkoutReport: Sendable {
    /// One kilometre or mile of the route.
    package struct Lap: Sendable {
        /// From 1.
        package let number: Int
        package let split: RouteAnalysis.Split
        /// False for what is left after the last whole one.
        package let isWhole: Bool
        package let heartRate: Double?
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
    package let entry: WorkoutEntry
    package let analysis: RouteAnalysis
    package let heartRates: [HeartRateReading]
    package let zones: HeartRateZones?
    /// This workout among the others on its route, fastest first. Empty where there are no others.
    package let timesOnSameRoute: [WorkoutEntry]
    /// Kilometres or miles.
    package let unit: HealthUnit
    package let calendar: HealthCalendar

    package init(
        sample: Sample, route: [RoutePoint], heartRates: [HeartRateReading],
        among book: WorkoutBook,
        dateOfBirth: Day?, unit: HealthUnit, calendar: HealthCalendar
    ) {
        self.sample = sample
        entry = book.entry(for: sample)
        analysis = RouteAnalysis(route, pauses: sample.workout?.pauses ?? [])
        self.heartRates = heartRates
        zones = HeartRateZones(
            of: sample, readings: heartRates, dateOfBirth: dateOfBirth,
            on: calendar.day(of: sample.start))
        let times = entry.timesOnSameRoute(among: book.entries)
        timesOnSameRoute = times.count > 1 ? times : []
        self.unit = unit
        self.calendar = calendar
    }

    package init(_ workout: RoutedWorkout, among book: WorkoutBook, from snapshot: Snapshot) throws
    {
        self.init(
            sample: workout.sample, route: workout.route,
            heartRates: try snapshot.heartRates(during: workout), among: book,
            dateOfBirth: try snapshot.characteristics()[.dateOfBirth].flatMap { Day($0) },
            unit: try snapshot.distanceUnit(), calendar: workout.calendar)
    }

    /// Metres. The device's own figure goes before the route's.
    package var distance: Double {
        sample.workout?.distance?.value(in: .meter) ?? analysis.whole.distance
    }

    /// Among the times on the same route, from 1 for the fastest.
    package var rankOnRoute: Int? {
        timesOnSameRoute.firstIndex { $0.id == sample.id }.map { $0 + 1 }
    }

    package var laps: [Lap] { laps(every: unit.meters) }

    package var tenKilometers: [TenKilometers] {
        analysis.splits(every: Self.longSplit).enumerated().compactMap { index, split in
            guard split.distance > Self.longSplit - Self.longSplitTolerance else { return nil }
            let start = index * Self.longSplitKilometers
            return TenKilometers(kilometers: start...start + Self.longSplitKilometers, split: split)
        }
    }

    private func laps(every meters: Double) -> [Lap] {
        let rates = analysis.spans(every: meters).map(heartRates.mean)
        return zip(analysis.splits(every: meters), rates).enumerated().map { index, part in
            let (split, rate) = part
            return Lap(
                number: index + 1, split: split,
                isWhole: split.distance >= meters - Self.lapTolerance,
                heartRate: rate)
        }
    }
}

/// Scripts get kilometres, whatever the person's unit.
extension WorkoutReport: JSONRepresentable {
    package var routeJSON: JSON {
        let splits = laps(every: Meters.perKilometer).map {
            $0.split.json.appending(["heartRate": $0.heartRate])
        }
        return analysis.whole.json.appending([
            "splits": splits, "tenKilometers": analysis.splits(every: Self.longSplit),
        ])
    }

    package var json: JSON {
        let times = timesOnSameRoute.map { other -> JSON in
            [
                "uuid": other.id.text, "start": calendar.isoText(other.sample.start),
                "time": other.time,
            ]
        }
        let zones = zones?.zones.map { zone -> JSON in
            ["minimum": zone.minimum, "maximum": zone.maximum, "duration": zone.duration]
        }
        return entry.json(in: calendar).appending([
            "route": analysis.marks.isEmpty ? .null : routeJSON,
            "heartRate": heartRates.map(\.perMinute).mean,
            "heartRateZones": zones ?? [],
            "sameRoute": times,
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
    fileprivate func heartRates(during workout: RoutedWorkout) throws -> [HeartRateReading] {
        let span = workout.sample.start..<workout.sample.end
        var rates: [HeartRateReading] = []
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
