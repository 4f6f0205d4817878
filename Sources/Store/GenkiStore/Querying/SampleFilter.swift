import Foundation
import HealthCore
import ImportSupport

/// Which samples a query is about. Filters combine with `&&`, `||` and `!`, and run as SQL.
///
/// ```swift
/// let fast = SampleFilter.value(.greater, Quantity(150, "count/min"))
/// let racing = fast && .overlapping(today) && !.source("Scale")
/// ```
public struct SampleFilter: Sendable {
    /// How a sample's value stands to the given one.
    public enum Comparison: Sendable {
        /// The same.
        case equal
        /// Not the same.
        case notEqual
        /// Smaller or earlier.
        case less
        /// At most.
        case lessOrEqual
        /// Larger or later.
        case greater
        /// At least.
        case greaterOrEqual
    }

    package indirect enum Node: Sendable {
        case all([Node])
        case any([Node])
        case not(Node)
        case start(Comparison, Date)
        case end(Comparison, Date)
        case series(@Sendable (Series) -> Bool)
        case hasMetadata(String)
        case metadata(String, Comparison, MetadataValue)
        case quantity(Comparison, Quantity)
        /// A category value's or an activity's number.
        case number(Comparison, Int)
        case ids([UUID])
        case workout(UUID)
        /// A workout's `duration`, `distance` or `energy`, in seconds, metres or kilocalories.
        case workoutFigure(String, Comparison, Double)
    }

    package let node: Node

    package init(_ node: Node) { self.node = node }

    /// Every sample.
    public static let all = SampleFilter(.all([]))

    /// Samples with any moment in a span. One that ends just as the span begins has none.
    public static func overlapping(_ span: Range<Date>) -> SampleFilter {
        let touches = start(.less, span.upperBound) && end(.greaterOrEqual, span.lowerBound)
        // An instant at the very beginning ends there too, but is inside.
        let isInside = end(.greater, span.lowerBound) || start(.greaterOrEqual, span.lowerBound)
        return touches && isInside
    }

    /// Samples that start in a span.
    public static func starting(in span: Range<Date>) -> SampleFilter {
        start(.greaterOrEqual, span.lowerBound) && start(.less, span.upperBound)
    }

    /// Samples that lie wholly in a span.
    public static func within(_ span: Range<Date>) -> SampleFilter {
        starting(in: span) && end(.lessOrEqual, span.upperBound)
    }

    /// Samples by their start.
    public static func start(_ comparison: Comparison, _ date: Date) -> SampleFilter {
        SampleFilter(.start(comparison, date))
    }

    /// Samples by their end.
    public static func end(_ comparison: Comparison, _ date: Date) -> SampleFilter {
        SampleFilter(.end(comparison, date))
    }

    /// Samples from the source with a name.
    public static func source(_ name: String) -> SampleFilter {
        SampleFilter(.series { $0.source.name == name })
    }

    /// Samples whose device passes a test, such as `.device { $0.model == "Watch" }`.
    ///
    /// The test runs once for each device.
    public static func device(_ test: @escaping @Sendable (Device) -> Bool) -> SampleFilter {
        SampleFilter(.series { $0.device.map(test) ?? false })
    }

    /// Samples that have a metadata key.
    public static func hasMetadata(_ key: String) -> SampleFilter {
        SampleFilter(.hasMetadata(key))
    }

    /// Samples by a metadata value. A number also matches a number that an export wrote as text.
    public static func metadata(
        _ key: String, _ comparison: Comparison = .equal, _ value: MetadataValue
    ) -> SampleFilter {
        SampleFilter(.metadata(key, comparison, value))
    }

    /// Quantity samples by their value, whatever unit they were recorded in.
    public static func value(_ comparison: Comparison, _ quantity: Quantity) -> SampleFilter {
        SampleFilter(.quantity(comparison, quantity))
    }

    /// Category samples with a value, such as `.category(CategoryValues.SleepAnalysis.awake)`.
    public static func category(_ value: some RawRepresentable<Int>) -> SampleFilter {
        SampleFilter(.number(.equal, value.rawValue))
    }

    /// Workouts of an activity.
    public static func activity(_ activity: WorkoutActivity) -> SampleFilter {
        SampleFilter(.number(.equal, activity.rawValue))
    }

    /// Samples with one of these UUIDs.
    public static func ids(_ ids: some Sequence<UUID>) -> SampleFilter {
        SampleFilter(.ids(Array(ids)))
    }

    /// The samples that were saved with a workout.
    ///
    /// Exports do not say which those are, so for an imported workout they are its source's samples
    /// that start during it.
    public static func workout(_ id: UUID) -> SampleFilter { SampleFilter(.workout(id)) }

    /// Samples that match both.
    public static func && (left: SampleFilter, right: SampleFilter) -> SampleFilter {
        SampleFilter(.all(left.terms + right.terms))
    }

    /// Samples that match either.
    public static func || (left: SampleFilter, right: SampleFilter) -> SampleFilter {
        SampleFilter(.any([left.node, right.node]))
    }

    /// Samples that do not match.
    public static prefix func ! (filter: SampleFilter) -> SampleFilter {
        SampleFilter(.not(filter.node))
    }

    /// The conditions that must all hold.
    var terms: [Node] {
        guard case .all(let nodes) = node else { return [node] }
        return nodes.flatMap { SampleFilter($0).terms }
    }
}
