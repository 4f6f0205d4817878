/// Whether a figure is low, medium or high. The limits are those of Apple's Coffee Tracker sample.
package enum Band: String, Sendable {
    case low, medium, high

    package static let mediumMilligrams = 200.0..<400
    private static let mediumCups = 3.0..<5

    package init(milligrams: Double) { self.init(milligrams, medium: Self.mediumMilligrams) }
    package init(cups: Double) { self.init(cups, medium: Self.mediumCups) }

    private init(_ value: Double, medium: Range<Double>) {
        switch value {
        case ..<medium.lowerBound: self = .low
        case medium: self = .medium
        default: self = .high
        }
    }
}
