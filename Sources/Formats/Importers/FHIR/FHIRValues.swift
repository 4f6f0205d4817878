import Foundation
import HealthCore
import JSONText

// What is read out of a resource is cut to a length. The resource itself is kept whole.

extension JSON {
    static let shortTextLength = 300
    private static let longTextLength = 5000
    /// "Vital signs", which one vendor puts beside the code of every single one.
    private static let genericLOINC = "8716-3"
    /// Providers have either code for a blood pressure, or both.
    private static let newerLOINCs = ["55284-4": "85354-9"]

    var shortText: String? { string?.trimmed.unlessEmpty?.cut(to: Self.shortTextLength) }
    var longText: String? { string?.trimmed.unlessEmpty?.cut(to: Self.longTextLength) }

    /// DSTU2 has one value in many places where R4 has a list.
    var asList: [JSON] {
        if case .array(let elements) = self { return elements }
        return isNull ? [] : [self]
    }

    /// What a concept is called. DSTU2 has a plain word for some.
    var conceptName: String? {
        let codings = self["coding"].elements
        return shortText ?? self["text"].shortText
            ?? codings.compactMap { $0["display"].shortText }.first
            ?? codings.compactMap { $0["code"].shortText }.first
    }

    /// All the codes and names of a concept, folded.
    var conceptWords: [String] {
        let codes = self["coding"].elements.map { $0["code"].string }
        return (codes + [string, self["text"].string]).compactMap { $0?.folded }
    }

    /// A concept's first LOINC code that is well formed and names one test.
    var loinc: String? {
        let codings = self["coding"].elements.filter { $0["system"].string == "http://loinc.org" }
        let codes = codings.compactMap { $0["code"].shortText }.map { Self.newerLOINCs[$0] ?? $0 }
        return codes.first { code in
            let parts = code.split(separator: "-")
            return parts.count == 2 && parts[1].count == 1 && code != Self.genericLOINC
        }
    }

    /// The same value, however its writer ordered the keys.
    var sortingKeys: JSON {
        switch self {
        case .array(let elements):
            .array(elements.map(\.sortingKeys))
        case .object(let members):
            .object(members.map { Member($0.key, $0.value.sortingKeys) }.sorted { $0.key < $1.key })
        default:
            self
        }
    }
}

extension String {
    var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }
    var unlessEmpty: String? { isEmpty ? nil : self }
}
