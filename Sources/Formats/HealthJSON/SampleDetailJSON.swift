import Foundation
import HealthCore
import JSONText

extension SampleDetail {
    package init(json: JSON) {
        self.init()
        heartbeats = json["heartbeats"].elements.compactMap { beat in
            let pair = beat.elements.compactMap(\.number)
            return pair.count == 2 ? Heartbeat(offset: pair[0], beatsPerMinute: pair[1]) : nil
        }
        members = json["members"].elements.compactMap(SampleReference.init)
        for member in json["figures"].members { figures[member.key] = member.value.number }
    }

    /// Nil where there is nothing to keep.
    package func json(workout: Workout? = nil) -> JSON? {
        guard workout != nil || !heartbeats.isEmpty || !members.isEmpty || !figures.isEmpty else {
            return nil
        }
        return JSON.compacted([
            "workout": workout,
            "heartbeats": JSON.array(
                heartbeats.map { .array([.number($0.offset), .number($0.beatsPerMinute)]) }),
            "members": members,
            "figures": figures.isEmpty ? nil : figures,
        ])
    }
}

extension SampleReference: JSONRepresentable {
    package init?(json: JSON) {
        guard let type = json["type"].string, let start = json["start"].date,
            let value = json["value"].number
        else {
            return nil
        }
        self.init(
            type: SampleType(identifier: type), start: start, value: value,
            id: json["uuid"].string.flatMap(UUID.init))
    }

    package var json: JSON {
        JSON.compacted(["type": type.identifier, "start": start, "value": value, "uuid": id?.text])
    }
}
