import Foundation
import HealthCore

/// What a long run of samples has in common. The store keeps it once.
package struct Series: Hashable, Sendable {
    package var type: SampleType
    /// A quantity's unit as it was written, or the name of a category value or activity that Genki
    /// does not know.
    package var label: String?
    package var source: Source
    package var device: Device?
    package var origin: Origin
    package var wasUserEntered = false
    package var isSummary = false
    package var delivery = Delivery()
    /// The client that saved the samples, and may therefore always read and delete them.
    package var client: String?

    package init(type: SampleType, label: String?, source: Source, device: Device?, origin: Origin)
    {
        self.type = type
        self.label = label
        self.source = source
        self.device = device
        self.origin = origin
    }

    package init(of sample: Sample, origin: Origin) {
        self.init(
            type: sample.type, label: sample.seriesLabel, source: sample.source,
            device: sample.device, origin: origin)
        wasUserEntered = sample.wasUserEntered
        isSummary = sample.isSummary
        delivery = sample.detail.delivery
    }

    /// Whether the samples outrank every device, as what the person typed in does.
    package var ranksAsTypedIn: Bool { wasUserEntered && delivery.limit == nil }

    package var unit: HealthUnit? { type.kind == .quantity ? HealthUnit(label ?? "count") : nil }
}

extension Sample {
    fileprivate var seriesLabel: String? {
        // A value or an activity that Genki knows only by name has a negative number.
        switch content {
        case .quantity(let quantity): quantity.unit.symbol
        case .category(let value) where value.rawValue < 0: value.name
        case .workout(let workout) where workout.activity.rawValue < 0: workout.activity.name
        case .category, .workout, .correlation, .record: nil
        }
    }
}
