import Foundation
import HealthCore
import JSONText

extension Sample {
    /// The sample as the command line, the HTTP API and JSON Lines write it.
    package func json(in calendar: HealthCalendar, unit wanted: HealthUnit? = nil) throws -> JSON {
        let shown = try quantity.map { quantity in
            try wanted.map { Quantity(try quantity.value(in: $0), $0) } ?? quantity
        }
        let always: JSON = [
            "uuid": id.text, "type": type.identifier, "start": calendar.isoText(start),
            "end": calendar.isoText(end),
            "value": shown?.value ?? category.map { Double($0.rawValue) },
            "unit": shown?.unit.symbol,
            "source": source.name, "metadata": metadata,
        ]
        let optional = JSON.compacted([
            "category": category?.name, "sourceVersion": source.version, "device": device,
            "created": created.map(calendar.isoText), "summary": isSummary ? true : nil,
        ])
        return .object(
            always.members + optional.members + (detail.json(workout: workout)?.members ?? []))
    }

    /// Reads what `json(in:)` writes. The error's text is the cause, to follow a place.
    package init(json: JSON) throws {
        func missing(_ what: String) -> HealthError {
            HealthError(.invalid, "it has no valid “\(what)”")
        }
        guard let type = json["type"].string.map(SampleType.init) else { throw missing("type") }
        guard let start = json["start"].date else { throw missing("start") }
        guard let end = json["end"].isNull ? start : json["end"].date else { throw missing("end") }
        let content: Content
        switch type.kind {
        case .quantity:
            guard let value = json["value"].number else { throw missing("value") }
            guard let unit = json["unit"].string else { throw missing("unit") }
            content = .quantity(Quantity(value, HealthUnit(unit)))
        case .category:
            guard let name = json["category"].string ?? json["value"].integer.map(String.init)
            else {
                throw missing("value")
            }
            content = .category(type.categoryValue(named: name))
        case .correlation: content = .correlation
        case .workout: content = .workout(Workout(json: json["workout"]))
        }
        self.init(
            id: json["uuid"].string.flatMap(UUID.init), type: type, content: content, start: start,
            end: end,
            source: Source(
                json["source"].string ?? Source.genki.name, version: json["sourceVersion"].string),
            device: Device(json: json["device"]), metadata: Metadata(json: json["metadata"]),
            created: json["created"].date)
        detail = SampleDetail(json: json)
        detail.isSummary = json["summary"].bool == true
        do {
            try SampleValidation.check(self, provenance: .stored)
        } catch {
            throw HealthError(.invalid, error.description)
        }
    }
}
