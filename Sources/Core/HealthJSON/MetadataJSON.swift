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

    /// Whatever fits no other case is kept as text.
    package init(json: JSON) {
        if let number = json.number {
            self = .number(number)
        } else if let flag = json.bool {
            self = .number(flag ? 1 : 0)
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
        self.init()
        for member in json.members {
            self[member.key] = MetadataValue(json: member.value)
        }
    }

    var nilIfEmpty: Metadata? { isEmpty ? nil : self }
}
