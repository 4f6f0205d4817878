import Foundation
import HealthCore
import JSONText

extension MetadataValue: JSONRepresentable {
    package var json: JSON {
        switch self {
        case .text(let text): .string(text)
        case .number(let number): .number(number)
        case .date(let date): ["date": date]
        case .quantity(let quantity): ["value": quantity.value, "unit": quantity.unit.symbol]
        }
    }

    package init(json: JSON) {
        if let number = json.number ?? json.bool.map({ $0 ? 1 : 0 }) {
            self = .number(number)
        } else if let date = json["date"].date {
            self = .date(date)
        } else if let value = json["value"].number, let unit = json["unit"].string {
            self = .quantity(Quantity(value, HealthUnit(unit)))
        } else {
            self = .text(json.string ?? json.text)
        }
    }
}

extension Metadata {
    package init(json: JSON) {
        self.init(json.members.map { ($0.key, MetadataValue(json: $0.value)) }) { _, last in last }
    }
}

extension Date: JSONRepresentable {
    package var json: JSON { .string(HealthCalendar.utc.isoText(self)) }
}

extension Day: JSONRepresentable {
    package var json: JSON { .string(description) }
}

extension JSON {
    /// The moment in a string that has an offset.
    package var date: Date? { string.flatMap { Timestamp($0)?.date } }
}
