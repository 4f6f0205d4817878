import Foundation
import HealthCore
import JSONText
import Wording

extension Sample {
    /// The sample as the command line, the HTTP API and JSON Lines write it.
    /// - Parameter unit: Nil for the one that it was recorded in.
    package func json(in calendar: HealthCalendar, unit: HealthUnit? = nil) throws -> JSON {
        var shown = quantity
        if let quantity, let unit {
            shown = Quantity(try quantity.value(in: unit), unit)
        }
        let always: JSON = [
            "uuid": id.text,
            "type": type.identifier,
            "start": calendar.isoText(start),
            "end": calendar.isoText(end),
            "value": shown?.value ?? category.map { Double($0.rawValue) },
            "unit": shown?.unit.symbol,
            "source": source.name,
            "metadata": metadata,
        ]
        let wherePresent = JSON.compacted([
            "category": category?.name,
            "sourceVersion": source.version,
            "device": device,
            "created": created.map(calendar.isoText),
            "summary": isSummary ? true : nil,
            "delivery": detail.delivery.json,
        ])
        let json = always.appending(wherePresent)
        guard let exportedDetail else { return json }
        return json.appending(exportedDetail)
    }

    /// Reads what `json(in:)` writes. The error's text is the cause, to follow a place.
    package init(json: JSON) throws {
        guard let identifier = json["type"].string else { throw HealthError.lacks("type") }
        guard let start = json["start"].date else { throw HealthError.lacks("start") }
        guard let end = json["end"].isNull ? start : json["end"].date else {
            throw HealthError.lacks("end")
        }
        let type = SampleType(identifier: identifier)
        let source = Source(
            json["source"].string ?? Source.genki.name, version: json["sourceVersion"].string)
        self.init(
            id: json["uuid"].uuid, type: type, content: try Content(json: json, of: type),
            start: start,
            end: end, source: source, device: Device(json: json["device"]),
            metadata: Metadata(json: json["metadata"]), created: json["created"].date)
        detail = SampleDetail(json: json)
        detail.isSummary = json["summary"].bool == true
        detail.delivery = Delivery(json: json["delivery"])
        // This one has a value, whatever it says.
        detail.delivery.isBlank = false
        if type.kind == .record { try attach(base64: json["attachment"].string ?? "") }
        do {
            try SampleValidation.check(self, stage: .stored)
        } catch {
            throw HealthError(.invalid, error.description)
        }
    }

    private mutating func attach(base64 text: String) throws {
        guard let data = Data(base64Encoded: text) else { throw HealthError.lacks("attachment") }
        attachment = Array(data)
        // Lists leave the voltages out, so their count cannot be taken on trust.
        guard var recording = electrocardiogram else { return }
        recording.pointCount = Voltages(bytes: attachment).count
        content = .record(.electrocardiogram(recording))
    }
}

extension Sample.Content {
    fileprivate init(json: JSON, of type: SampleType) throws {
        switch type.kind {
        case .quantity:
            guard let value = json["value"].number else { throw HealthError.lacks("value") }
            guard let unit = json["unit"].string else { throw HealthError.lacks("unit") }
            self = .quantity(Quantity(value, HealthUnit(unit)))
        case .category:
            let name = json["category"].string ?? json["value"].integer.map(String.init)
            guard let name else { throw HealthError.lacks("value") }
            self = .category(type.categoryValue(named: name))
        case .correlation:
            self = .correlation
        case .workout:
            self = .workout(Workout(json: json["workout"]))
        case .record:
            guard json["record"].isObject else { throw HealthError.lacks("record") }
            self = .record(HealthRecord(json: json["record"], of: type))
        }
    }
}

extension HealthError {
    fileprivate static func lacks(_ field: String) -> HealthError {
        HealthError(.invalid, "it has no valid “\(field)”")
    }
}
