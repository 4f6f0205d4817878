import Foundation
import HealthCore
import JSONText

extension Workout: JSONRepresentable {
    /// Seconds, metres and kilocalories.
    package var json: JSON {
        let events = events.map { event -> JSON in
            JSON.compacted([
                "kind": event.kind, "date": event.date, "duration": event.duration,
                "metadata": event.metadata.isEmpty ? nil : event.metadata,
            ])
        }
        let statistics = statistics.map { figures -> JSON in
            JSON.compacted([
                "type": figures.type.identifier, "unit": figures.unit.symbol, "sum": figures.sum,
                "average": figures.average, "min": figures.minimum, "max": figures.maximum,
            ])
        }
        return JSON.compacted([
            "activity": activity.name, "duration": duration,
            "distance": distance?.value(in: .meter),
            "energy": energy?.value(in: .kilocalorie), "routePoints": routePointCount,
            "events": events,
            "statistics": statistics, "routeMetadata": routeMetadata.isEmpty ? nil : routeMetadata,
        ])
    }

    package init(json: JSON) {
        let events = json["events"].elements.compactMap { event in
            event["date"].date.map {
                Event(
                    event["kind"].string ?? "", at: $0, duration: event["duration"].number ?? 0,
                    metadata: Metadata(json: event["metadata"]))
            }
        }
        let statistics = json["statistics"].elements.map {
            Figures(
                SampleType(identifier: $0["type"].string ?? ""),
                unit: HealthUnit($0["unit"].string ?? ""),
                sum: $0["sum"].number, average: $0["average"].number, minimum: $0["min"].number,
                maximum: $0["max"].number)
        }
        self.init(
            WorkoutActivity(named: json["activity"].string ?? "other"),
            duration: json["duration"].number,
            distance: json["distance"].number.map { Amount($0, .meter) },
            energy: json["energy"].number.map { Amount($0, .kilocalorie) }, events: events,
            statistics: statistics)
        routePointCount = json["routePoints"].integer ?? 0
        routeMetadata = Metadata(json: json["routeMetadata"])
    }
}
