/// A quantity type whose samples add up, such as `.stepCount`. Only these have totals.
public struct CumulativeType<Measure>: Hashable, Sendable {
    /// The same type without its compile-time facts.
    public let erased: SampleType

    init(_ erased: SampleType) { self.erased = erased }
}

/// A quantity type whose samples are readings, such as `.heartRate`. Only these have averages.
public struct DiscreteType<Measure>: Hashable, Sendable {
    /// The same type without its compile-time facts.
    public let erased: SampleType

    init(_ erased: SampleType) { self.erased = erased }
}

/// A category type together with the values it takes, such as `.sleepAnalysis`.
public struct CategoryType<Value: RawRepresentable<Int>>: Hashable, Sendable {
    /// The same type without its compile-time facts.
    public let erased: SampleType

    init(_ erased: SampleType) { self.erased = erased }
}
