/// A JSON value whose objects keep the order of their keys.
///
/// Answers and exports are written with this and not with `Codable`, which leaves out the nulls
/// that scripts are promised and is too slow for years of figures.
package enum JSON: Sendable, Hashable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([Member])

    package struct Member: Sendable, Hashable {
        package var key: String
        package var value: JSON

        package init(_ key: String, _ value: JSON) {
            self.key = key
            self.value = value
        }
    }

    /// The member with that key, or `null`. Setting replaces or appends it.
    package subscript(key: String) -> JSON {
        get {
            guard case .object(let members) = self else { return .null }
            // Lengths tell most keys apart, at a fraction of the cost.
            for index in members.indices where members[index].key.utf8.count == key.utf8.count {
                if members[index].key == key { return members[index].value }
            }
            return .null
        }
        set {
            var all = members
            if let index = all.firstIndex(where: { $0.key == key }) {
                all[index].value = newValue
            } else {
                all.append(Member(key, newValue))
            }
            self = .object(all)
        }
    }

    package var members: [Member] { if case .object(let members) = self { members } else { [] } }
    package var elements: [JSON] { if case .array(let elements) = self { elements } else { [] } }
    package var string: String? { if case .string(let text) = self { text } else { nil } }
    package var number: Double? { if case .number(let number) = self { number } else { nil } }
    package var bool: Bool? { if case .bool(let flag) = self { flag } else { nil } }
    package var integer: Int? { number.flatMap { Int(exactly: $0) } }
    package var isObject: Bool { if case .object = self { true } else { false } }
    package var isNull: Bool { if case .null = self { true } else { false } }

    /// The object with another's members after its own.
    package func appending(_ other: JSON) -> JSON { .object(members + other.members) }

    /// An object without its `null` members and empty lists.
    package static func compacted(_ object: JSON) -> JSON {
        .object(object.members.filter { !$0.value.isNull && $0.value != .array([]) })
    }
}

/// A value with one obvious JSON form.
package protocol JSONRepresentable {
    var json: JSON { get }
}

extension JSON: JSONRepresentable, ExpressibleByDictionaryLiteral {
    package var json: JSON { self }

    package init(dictionaryLiteral members: (String, (any JSONRepresentable)?)...) {
        self = .object(members.map { Member($0, $1?.json ?? .null) })
    }
}

extension String: JSONRepresentable {
    package var json: JSON { .string(self) }
}

extension Double: JSONRepresentable {
    package var json: JSON { .number(self) }
}

extension Int: JSONRepresentable {
    package var json: JSON { .number(Double(self)) }
}

extension Bool: JSONRepresentable {
    package var json: JSON { .bool(self) }
}

extension Array: JSONRepresentable where Element: JSONRepresentable {
    // A key path would be made anew at each call, since it is generic.
    package var json: JSON { .array(map { $0.json }) }
}

extension Dictionary: JSONRepresentable where Key == String, Value: JSONRepresentable {
    package var json: JSON {
        .object(sorted { $0.key < $1.key }.map { JSON.Member($0.key, $0.value.json) })
    }
}
