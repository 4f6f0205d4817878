import Foundation
import HealthCore
import JSONText

extension SampleDetail {
    package static let externalIDKey = "externalID"

    package init(json: JSON) {
        self.init()
        heartbeats = json["heartbeats"].elements.compactMap(Heartbeat.init(json:))
        members = json["members"].elements.compactMap(SampleReference.init(json:))
        externalID = json[Self.externalIDKey].string
        for member in json["figures"].members {
            figures[member.key] = member.value.number
        }
    }

    /// Nil where there is nothing to keep.
    package func json(workout: Workout? = nil, record: HealthRecord? = nil) -> JSON? {
        let hasLists = !heartbeats.isEmpty || !members.isEmpty || !figures.isEmpty
        guard hasLists || workout != nil || record != nil || externalID != nil else { return nil }
        return JSON.compacted([
            "workout": workout,
            "record": record,
            "heartbeats": heartbeats,
            "members": members,
            "figures": figures.isEmpty ? nil : figures,
            Self.externalIDKey: externalID,
        ])
    }
}

extension Sample {
    /// What the store keeps beside the sample's row; nil where that is nothing.
    package var detailJSON: JSON? { detail.json(workout: workout, record: record) }

    /// The same with the attachment, as files have it.
    package var exportedDetail: JSON? {
        guard !attachment.isEmpty else { return detailJSON }
        return detailJSON?.appending(["attachment": Data(attachment).base64EncodedString()])
    }
}

extension Heartbeat: JSONRepresentable {
    package var json: JSON { .array([.number(offset), .number(beatsPerMinute)]) }

    fileprivate init?(json: JSON) {
        let pair = json.elements.compactMap(\.number)
        guard pair.count == 2 else { return nil }
        self.init(offset: pair[0], beatsPerMinute: pair[1])
    }
}

extension SampleReference: JSONRepresentable {
    package var json: JSON {
        JSON.compacted(["type": type.identifier, "start": start, "value": value, "uuid": id?.text])
    }

    package init?(json: JSON) {
        guard let type = json["type"].string, let start = json["start"].date,
            let value = json["value"].number
        else { return nil }
        self.init(
            type: SampleType(identifier: type), start: start, value: value, id: json["uuid"].uuid)
    }
}
