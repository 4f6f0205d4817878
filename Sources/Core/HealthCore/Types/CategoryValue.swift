/// The value of a category sample, such as a sleep stage.
public struct CategoryValue: Hashable, Sendable, CustomStringConvertible {
    /// HealthKit's number. A value that Genki knows only by name has a negative one.
    public let rawValue: Int
    /// The Swift name, such as `asleepDeep`; for an unknown value, the text that the file had.
    public let name: String

    /// The name.
    public var description: String { name }
}

extension SampleType {
    /// The value that has a number, whether or not the type lists it.
    package func categoryValue(_ rawValue: Int, label: String? = nil) -> CategoryValue {
        categoryValues.first { $0.rawValue == rawValue }
            ?? CategoryValue(rawValue: rawValue, name: label ?? String(rawValue))
    }

    /// The value that a file or a person names. An unknown name is kept, under a number made from
    /// it.
    package func categoryValue(named text: String) -> CategoryValue {
        if text.isEmpty || text == "HKCategoryValueNotApplicable" { return categoryValue(0) }
        if let number = Int32(text) { return categoryValue(Int(number)) }
        let wanted = text.folded
        // Exports from iOS 18 on name menstrual flow by the values of vaginal bleeding.
        let prefixes = [
            "", categoryValuePrefix, "HKCategoryValueVaginalBleeding",
            "HKCategoryValueAudioExposureEvent",
        ]
        let known = categoryValues.first { value in
            prefixes.contains { prefix in (prefix + value.name).folded == wanted }
        }
        guard let known else { return CategoryValue(rawValue: numberForUnknown(text), name: text) }
        // Where a value has two names, its first one stands for it.
        return categoryValue(known.rawValue)
    }

    /// The text that Apple's export has for a value.
    package func exportName(of value: CategoryValue) -> String {
        categoryValues.contains(value)
            ? categoryValuePrefix + value.name.uppercasingFirst : value.name
    }
}

/// A negative number that stands for a name in every store.
func numberForUnknown(_ name: String) -> Int {
    let lowest30Bits: UInt64 = 0x3FFF_FFFF
    return -1 - Int(StableHash.of(name.utf8) & lowest30Bits)
}
