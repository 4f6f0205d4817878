import HealthCore

extension SampleType {
    /// By the folded word.
    private static let valueNames = Dictionary(grouping: Words.categoryValues) { $0.key.folded }

    /// The value that an app's word means, in any of the languages that Genki has words for. An
    /// unknown word is kept as it is.
    package func categoryValue(everydayName word: String) -> CategoryValue {
        let entry = Self.valueNames[word.folded]?.first { $0.value.type == self }
        return categoryValue(named: entry?.value.value ?? word)
    }
}

extension CategoryValue {
    package init(_ stage: Night.Stage) {
        self = SampleType.sleepAnalysis.categoryValue(stage.rawValue)
    }

    /// Whether Genki knows the value only by the name that a file gave it.
    package var isUnknown: Bool { rawValue < 0 }
}
