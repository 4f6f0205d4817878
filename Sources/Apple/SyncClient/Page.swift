import DeviceHealth
import Foundation
import HealthCore
import HealthJSON
import HealthKit
import JSONText
import Sharing

/// The body of one `POST /api/v1/sync`. docs/phones.md has the format.
struct Page {
    /// What the samples of a series have in common.
    private struct Series: Hashable {
        let type: String
        let unit: String?
        let source: Source
        let device: Device?
        let metadata: Metadata

        var json: JSON {
            JSON.compacted([
                "type": type, "unit": unit, "source": source.name, "sourceVersion": source.version,
                "device": device, "metadata": metadata,
            ])
        }
    }

    /// The same in HealthKit's terms, which are quicker to compare than to convert.
    private struct Origin {
        let revision: HKSourceRevision
        let device: HKDevice?
        let metadata: Metadata

        init(of sample: HKSample) {
            revision = sample.sourceRevision
            device = sample.device
            metadata = Metadata(healthKit: sample.metadata)
        }

        func isThat(of sample: HKSample) -> Bool {
            sample.sourceRevision == revision && sample.device == device
                && Metadata(healthKit: sample.metadata) == metadata
        }
    }

    /// The samples, deletions and points of routes in a full page.
    static let capacity = 10_000
    /// The server takes no entry of more than 250,000 values, and a point is five.
    private static let mostRoutePoints = 45_000

    private var rows: [Series: [SyncedRow]] = [:]
    /// Workouts and health records.
    private var wholeSamples: [JSON] = []
    /// A workout and its route may both bring it.
    private var workoutIDs: Set<UUID> = []
    private var totals: [JSON] = []
    private(set) var deleted: [UUID] = []
    private(set) var size = 0

    /// - Parameter unit: Nil for a category.
    mutating func add(_ samples: [HKSample], of type: HKSampleType, in unit: HKUnit?) {
        var rest = samples[...]
        // Most samples are of the series before, so each run of them looks it up once.
        while let first = rest.first {
            let origin = Origin(of: first)
            let run = rest.prefix(1) + rest.dropFirst().prefix(while: origin.isThat)
            let series = Series(
                type: type.identifier, unit: unit?.unitString, source: Source(origin.revision),
                device: origin.device.map(Device.init), metadata: origin.metadata)
            rows[series, default: []] += run.compactMap { Self.row(of: $0, in: unit) }
            rest = rest.dropFirst(run.count)
        }
        size += samples.count
    }

    func has(_ workout: HKWorkout) -> Bool { workoutIDs.contains(workout.uuid) }

    mutating func add(_ workout: HKWorkout, route: [RoutePoint]) throws {
        let points = route.thinned(to: Self.mostRoutePoints).map { point in
            let numbers = [
                point.date.timeIntervalSince1970, point.latitude, point.longitude, point.altitude,
            ]
            return numbers.compactMap(\.self)
        }
        var json = try Sample(workout).json(in: .utc)
        json["id"] = .string(workout.uuid.uuidString)
        json["route"] = points.json
        wholeSamples.append(json)
        workoutIDs.insert(workout.uuid)
        size += 1 + route.count
    }

    mutating func add(record: Sample, id: UUID) throws {
        var json = try record.json(in: .utc)
        json["id"] = .string(id.uuidString)
        wholeSamples.append(json)
        size += 1 + record.attachment.count / MemoryLayout<SyncedRow>.size
    }

    mutating func add(deletions: [UUID]) {
        deleted += deletions
        size += deletions.count
    }

    mutating func add(
        total: Double, in unit: HKUnit, of type: HKQuantityType, over day: Range<Date>
    ) {
        totals.append([
            "type": type.identifier, "start": day.lowerBound, "end": day.upperBound, "value": total,
            "unit": unit.unitString,
        ])
    }

    func body(greeting: SyncGreeting) throws -> Data {
        let series = rows.map { series, rows in
            series.json.appending(["samples": SyncedRow.text(of: rows)])
        }
        let json: JSON = [
            "app": try JSON(parsing: greeting.sortedJSON()), "series": series,
            "added": wholeSamples, "deleted": deleted.map(\.uuidString), "totals": totals,
        ]
        return Data(json.text.utf8)
    }

    private static func row(of sample: HKSample, in unit: HKUnit?) -> SyncedRow? {
        value(of: sample, in: unit).map {
            SyncedRow(id: sample.uuid, start: sample.startDate, end: sample.endDate, value: $0)
        }
    }

    private static func value(of sample: HKSample, in unit: HKUnit?) -> Double? {
        guard let unit else { return (sample as? HKCategorySample).map { Double($0.value) } }
        return (sample as? HKQuantitySample)?.quantity.doubleValue(for: unit)
    }
}
