import Foundation
import HealthCore
import JSONText

extension ClinicalResult {
    private static let comparators = ["<=", ">=", "<", ">"]

    /// The value and range of an observation, or of one of its components.
    init(observation json: JSON) {
        self.init()
        let quantity = json["valueQuantity"]
        value = quantity["value"].lenientNumber ?? json["valueInteger"].number
        comparator = quantity["comparator"].shortText
        unit = quantity["unit"].shortText ?? quantity["code"].shortText
        unitCode = quantity["code"].shortText
        interpretation = json["interpretation"].asList.first?.conceptName
        if value == nil { readWords(of: json) }
        readRange(among: json["referenceRange"].elements)
    }

    private mutating func readWords(of json: JSON) {
        let words = json["valueString"].longText ?? json["valueQuantity"]["value"].longText
        let comparator = Self.comparators.first { words?.hasPrefix($0) == true }
        if let number = words?.trimmingPrefix(comparator ?? "").plainNumber {
            value = number
            self.comparator = comparator
            return
        }
        text =
            words ?? json["valueCodeableConcept"].conceptName ?? json["valueDateTime"].shortText
            ?? json["valueBoolean"].bool.map(String.init) ?? json["valueRatio"].ratioText
            ?? json["dataAbsentReason"].briefConceptName
    }

    /// Of several ranges, such as one for each age, none is chosen. Nor is one that means something
    /// other than "normal", such as "toxic".
    private mutating func readRange(among ranges: [JSON]) {
        guard ranges.count == 1, let range = ranges.first, range.isNormalRange,
            hasOwnUnit(range["low"]), hasOwnUnit(range["high"])
        else {
            rangeText =
                JSON.string(ranges.compactMap(\.rangeText).joined(separator: "; ")).shortText
            return
        }
        rangeText = range["text"].shortText
        low = range["low"]["value"].lenientNumber
        high = range["high"]["value"].lenientNumber
        if low == nil, high == nil, let rangeText { readRange(inWords: rangeText) }
    }

    private func hasOwnUnit(_ bound: JSON) -> Bool {
        let names = [bound["unit"].string, bound["code"].string].compactMap { $0?.lowercased() }
        let own = [unit, unitCode].compactMap { $0?.lowercased() }
        return names.isEmpty || own.isEmpty || names.contains(where: own.contains)
    }

    /// Reads `65-99`, `<36` or `>= 60`, perhaps with the value's unit after it. Anything else stays
    /// only words.
    private mutating func readRange(inWords words: String) {
        var text = words.lowercased().filter { !$0.isWhitespace }
        if let unit = unit?.lowercased().filter({ !$0.isWhitespace }), text.hasSuffix(unit) {
            text.removeLast(unit.count)
        }
        let limit = text.drop { "<>≤≥=or".contains($0) }.plainNumber
        if text.hasPrefix("<") || text.hasPrefix("≤") {
            high = limit
        } else if text.hasPrefix(">") || text.hasPrefix("≥") {
            low = limit
        } else if let dash = text.dropFirst().firstIndex(where: "-–".contains),
            let first = text[..<dash].plainNumber, let last = text[dash...].dropFirst().plainNumber,
            first <= last
        {
            low = first
            high = last
        }
    }
}

extension StringProtocol {
    /// Digits with perhaps a point and a sign. A lab's `1e3` or `0x1` is a word.
    fileprivate var plainNumber: Double? {
        let text = trimmingCharacters(in: .whitespaces)
        return text.allSatisfy("0123456789.-+".contains) ? Double(finite: text) : nil
    }
}

extension JSON {
    /// One vendor's text for a reason is a whole sentence.
    fileprivate var briefConceptName: String? {
        self["coding"].elements.first?["display"].shortText ?? conceptName
    }

    fileprivate var quantityText: String? {
        guard let number = self["value"].number else { return nil }
        return [number.shortestText, self["unit"].shortText].compactMap(\.self)
            .joined(separator: " ")
    }

    private var rangeMeaning: JSON { self[firstOf: "type", "meaning"] }

    fileprivate var isNormalRange: Bool {
        rangeMeaning.isNull || rangeMeaning.conceptWords.contains { $0.hasPrefix("normal") }
    }

    fileprivate var rangeText: String? {
        let limits: String? =
            switch (self["low"].quantityText, self["high"].quantityText) {
            case (let low?, let high?): "\(low) – \(high)"
            case (let low?, nil): "≥" + low
            case (nil, let high): high.map { "≤" + $0 }
            }
        guard let text = self["text"].shortText ?? limits else { return nil }
        return rangeMeaning.conceptName.map { "\($0): \(text)" } ?? text
    }

    fileprivate var ratioText: String? {
        guard let above = self["numerator"].quantityText,
            let below = self["denominator"].quantityText
        else { return nil }
        return "\(above):\(below)"
    }
}
