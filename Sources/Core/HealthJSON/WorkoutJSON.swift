import Foundation
import HealthCore
import JSONText

extension Workout: JSONRepresentable {
    /// Seconds, metres and kilocalories.
    package var json: JSON {
        JSON.compacted([
            "activity": activity.name,
            "duration": duration,
            "distance": distance?.value(in: .meter),
            "energy": energy?.value(in: .kilocalorie),
            "routePoints": routePointCount,
            "events": events,
            "statistics": statistics,
            "parts": parts,
            "zones": zoneGroups,
            "routeMetadata": routeMetadata.nilIfEmpty,
        ])
    }

    package init(json: JSON) {
        self.init(
            WorkoutActivity(named: json["activity"].string ?? "other"),
            duration: json["duration"].number,
            distance: json["distance"].number.map { Amount($0, .meter) },
            energy: json["energy"].number.map { Amount($0, .kilocalorie) },
            events: json["events"].elements.compactMap(Event.init(json:)),
            statistics: json["statistics"].elements.map(Figures.init(json:)))
        routePointCount = json["routePoints"].integer ?? 0
        routeMetadata = Metadata(json: json["routeMetadata"])
        parts = json["parts"].elements.compactMap(Part.init(json:))
        zoneGroups = json["zones"].elements.map(ZoneGroup.init(json:))
    }
}

extension Workout.Part: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "start": start, "end": end, "duration": facts.duration, "events": facts.events,
            "statistics": facts.statistics, "zones": facts.zoneGroups,
            "metadata": metadata.nilIfEmpty,
        ])
    }

    fileprivate init?(json: JSON) {
        guard let start = json["start"].date, let end = json["end"].date else { return nil }
        self.init(
            from: start, to: end, facts: Workout(json: json),
            metadata: Metadata(json: json["metadata"]))
    }
}

extension Workout.ZoneGroup: JSONRepresentable {
    package var json: JSON {
        let times = zones.map {
            JSON.compacted(["min": $0.minimum, "max": $0.maximum, "duration": $0.duration])
        }
        return JSON.compacted([
            "type": type.identifier, "unit": unit.symbol, "source": source, "times": times,
        ])
    }

    fileprivate init(json: JSON) {
        let zones = json["times"].elements.map { zone in
            Workout.Zone(
                minimum: zone["min"].number, maximum: zone["max"].number,
                duration: zone["duration"].number ?? 0)
        }
        self.init(
            type: SampleType(identifier: json["type"].string ?? ""),
            unit: HealthUnit(json["unit"].string ?? ""), source: json["source"].string, zones: zones
        )
    }
}

extension Workout.Event: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "kind": kind, "date": date, "duration": duration, "metadata": metadata.nilIfEmpty,
        ])
    }

    fileprivate init?(json: JSON) {
        guard let date = json["date"].date else { return nil }
        self.init(
            json["kind"].string ?? "", at: date, duration: json["duration"].number ?? 0,
            metadata: Metadata(json: json["metadata"]))
    }
}

extension Workout.Figures: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "type": type.identifier, "unit": unit.symbol, "sum": sum, "average": average,
            "min": minimum, "max": maximum,
        ])
    }

    fileprivate init(json: JSON) {
        self.init(
            SampleType(identifier: json["type"].string ?? ""),
            unit: HealthUnit(json["unit"].string ?? ""),
            sum: json["sum"].number, average: json["average"].number,
            minimum: json["min"].number, maximum: json["max"].number)
    }
}

extension Sample {
    /// A workout as lists and a route's GeoJSON give it.
    package func workoutJSON(in calendar: HealthCalendar) -> JSON {
        [
            "uuid": id.text,
            "activity": workout?.activity.name,
            "start": calendar.isoText(start),
            "end": calendar.isoText(end),
            "duration": duration,
            "distance": workout?.distance?.value(in: .meter),
            "energy": workout?.energy?.value(in: .kilocalorie),
            "routePoints": workout?.routePointCount,
            "source": source.name,
        ]
    }
}
