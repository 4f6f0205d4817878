import HealthCore

/// What to work out for a quantity type that is known only at run time.
public struct StatisticsOptions: Sendable {
    /// The unit of the figures; nil for the person's preferred one.
    public var unit: HealthUnit?
    /// Which samples take part.
    public var filter: SampleFilter
    /// Whether to add up every sample, duplicates too.
    public var isRaw: Bool
    /// Whether to give each source's own figures as well.
    public var separatesSources: Bool

    /// Makes options.
    public init(
        unit: HealthUnit? = nil, filter: SampleFilter = .all, isRaw: Bool = false,
        separatesSources: Bool = false
    ) {
        self.unit = unit
        self.filter = filter
        self.isRaw = isRaw
        self.separatesSources = separatesSources
    }
}
