import Foundation
import JSONText

/// What only a few samples have, kept beside their rows as JSON.
package struct SampleDetail: Hashable, Sendable {
    package var heartbeats: [Heartbeat] = []
    /// The samples of a correlation or a workout.
    package var members: [SampleReference] = []
    package var isSummary = false
    /// A summary's further figures: `min` and `max` in the sample's unit, or seconds by sleep stage.
    package var figures: [String: Double] = [:]

    package init() {}

    package init(json: JSON) {
        heartbeats = json["heartbeats"].elements.compactMap { beat in
            let pair = beat.elements.compactMap(\.number)
            return pair.count == 2 ? Heartbeat(offset: pair[0], beatsPerMinute: pair[1]) : nil
        }
        members = json["members"].elements.compactMap(SampleReference.init)
        for member in json["figures"].members { figures[member.key] = member.value.number }
    }

    /// Nil where there is nothing to keep.
    package func json(workout: Workout? = nil) -> JSON? {
        guard workout != nil || !heartbeats.isEmpty || !members.isEmpty || !figures.isEmpty else { return nil }
        return JSON.compacted([
            "workout": workout,
            "heartbeats": JSON.array(heartbeats.map { .array([.number($0.offset), .number($0.beatsPerMinute)]) }),
            "members": members,
            "figures": figures.isEmpty ? nil : figures,
        ])
    }
}

/// Names a sample: by UUID where it has one, else by what an export says of it.
package struct SampleReference: Hashable, Sendable, JSONRepresentable {
    package let type: SampleType
    package let start: Date
    package let value: Double
    package let id: UUID?

    package init(type: SampleType, start: Date, value: Double, id: UUID? = nil) {
        self.type = type
        self.start = start
        self.value = value
        self.id = id
    }

    package init(_ sample: Sample) {
        self.init(type: sample.type, start: sample.start, value: sample.storedValue, id: sample.id)
    }

    package init?(json: JSON) {
        guard let type = json["type"].string, let start = json["start"].date, let value = json["value"].number else {
            return nil
        }
        self.init(
            type: SampleType(identifier: type), start: start, value: value, id: json["uuid"].string.flatMap(UUID.init))
    }

    package var json: JSON {
        JSON.compacted(["type": type.identifier, "start": start, "value": value, "uuid": id?.text])
    }
}
