import CoreLocation
import Foundation
import HealthCore
import HealthKit

// HealthKit's objects as Genki's values.

extension Source {
    package init(_ revision: HKSourceRevision) {
        self.init(revision.source.name, version: revision.version)
    }
}

extension Device {
    package init(_ device: HKDevice) {
        self.init(
            name: device.name, manufacturer: device.manufacturer, model: device.model,
            hardware: device.hardwareVersion, software: device.softwareVersion)
        firmware = device.firmwareVersion
        localIdentifier = device.localIdentifier
        udiDeviceIdentifier = device.udiDeviceIdentifier
    }
}

extension Metadata {
    package init(healthKit objects: [String: Any]?) {
        self = (objects ?? [:]).mapValues { object in
            switch object {
            case let text as String: .text(text)
            case let date as Date: .date(date)
            case let number as NSNumber where number.doubleValue.isFinite:
                .number(number.doubleValue)
            // A quantity tells its unit only in its description, which an export has too.
            default: .text(String(describing: object))
            }
        }
    }
}

extension RoutePoint {
    package init(_ location: CLLocation) {
        self.init(
            date: location.timestamp, latitude: location.coordinate.latitude,
            longitude: location.coordinate.longitude,
            altitude: location.verticalAccuracy < 0 && location.altitude == 0
                ? nil : location.altitude)
        horizontalAccuracy = location.horizontalAccuracy
    }
}

extension Sample {
    /// Without its route. Its UUID is HealthKit's.
    package init(_ workout: HKWorkout) {
        self.init(
            id: workout.uuid, type: .workout, content: .workout(Workout(workout)),
            start: workout.startDate, end: workout.endDate, source: Source(workout.sourceRevision),
            device: workout.device.map(Device.init), metadata: Metadata(healthKit: workout.metadata)
        )
    }
}

extension Workout {
    fileprivate init(_ workout: HKWorkout) {
        let figures = workout.allStatistics.values.compactMap(Figures.init)
        let kilocalories =
            figures.first { $0.type == .activeEnergyBurned }?.sum
            ?? workout.totalEnergyBurned?.doubleValue(for: .kilocalorie())
        let meters = workout.totalDistance?.doubleValue(for: .meter())
        self.init(
            WorkoutActivity(rawValue: Int(workout.workoutActivityType.rawValue)),
            duration: workout.duration, distance: meters.map { Amount($0, .meter) },
            energy: kilocalories.map { Amount($0, .kilocalorie) },
            events: workout.workoutEvents?.compactMap(Event.init) ?? [],
            statistics: figures.sorted { $0.type < $1.type })
    }
}

extension Workout.Event {
    static let kinds: [HKWorkoutEventType: String] = [
        .pause: "pause", .resume: "resume", .lap: "lap", .marker: "marker", .segment: "segment",
        .motionPaused: "motionPaused", .motionResumed: "motionResumed",
    ]

    fileprivate init?(_ event: HKWorkoutEvent) {
        guard let kind = Self.kinds[event.type] else { return nil }
        self.init(
            kind, at: event.dateInterval.start, duration: event.dateInterval.duration,
            metadata: Metadata(healthKit: event.metadata))
    }
}

extension Workout.Figures {
    private static let units = ["m", "kcal", "count", "count/min", "m/s", "W", "ms"].map {
        HKUnit(from: $0)
    }

    fileprivate init?(_ statistics: HKStatistics) {
        let type = statistics.quantityType
        guard let unit = Self.units.first(where: type.is(compatibleWith:)) else { return nil }
        self.init(
            SampleType(identifier: type.identifier), unit: HealthUnit(unit.unitString),
            sum: statistics.sumQuantity()?.doubleValue(for: unit),
            average: statistics.averageQuantity()?.doubleValue(for: unit),
            minimum: statistics.minimumQuantity()?.doubleValue(for: unit),
            maximum: statistics.maximumQuantity()?.doubleValue(for: unit))
    }
}
