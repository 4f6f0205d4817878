import HealthCore

extension Metadata {
    init(objects: [String: Any]?) {
        do {
            try self.init(checking: objects ?? [:])
        } catch {
            preconditionFailure(error.localizedDescription)
        }
    }

    init(checking objects: [String: Any]) throws {
        self = try objects.mapValues { object in
            guard let value = MetadataValue(object: object) else {
                throw HKError(
                    .errorInvalidArgument,
                    """
                    Metadata holds strings, numbers, dates and quantities, not \
                    \(type(of: object)).
                    """
                )
            }
            return value
        }
    }

    /// Nil where there is none, as in HealthKit.
    var objects: [String: Any]? {
        guard !isEmpty else { return nil }
        var objects: [String: Any] = [:]
        for (key, value) in self {
            objects[key] = value.typed(forKey: key).object
        }
        return objects
    }

    mutating func update(with newer: Metadata) {
        merge(newer) { _, new in new }
    }
}

extension MetadataValue {
    init?(object: Any) {
        switch object {
        case let text as String: self = .text(text)
        case let date as Date: self = .date(date)
        case let quantity as HKQuantity: self = .quantity(quantity.stored)
        case let flag as Bool: self = .number(flag ? 1 : 0)
        case let number as NSNumber: self = .number(number.doubleValue)
        case let number as any BinaryInteger: self = .number(Double(number))
        case let number as any BinaryFloatingPoint: self = .number(Double(number))
        default: return nil
        }
    }

    /// Only an `NSNumber` can be cast to `Bool`, `Int` and `Double` alike.
    fileprivate var object: Any {
        switch self {
        case .text(let text): text
        case .number(let number):
            if let integer = Int(exactly: number) {
                NSNumber(value: integer)
            } else {
                NSNumber(value: number)
            }
        case .date(let date): date
        case .quantity(let quantity): HKQuantity(quantity)
        }
    }

    /// An export writes every value as text. Those under Apple's keys get their types back.
    func typed(forKey key: String) -> MetadataValue {
        guard case .text(let text) = self, key.hasPrefix("HK"), !textMetadataKeys.contains(key)
        else { return self }
        if let number { return .number(number) }
        if let date = Timestamp(text)?.date { return .date(date) }
        let words = text.split(separator: " ").map(String.init)
        guard words.count == 2, let value = Double(words[0]), HealthUnit(words[1]).isKnown else {
            return self
        }
        return .quantity(Quantity(value, HealthUnit(words[1])))
    }
}
