/// Health Auto Export's metrics, and the columns of other apps' tables.
extension SampleType {
    /// A metric that is no type of HealthKit's is kept under its name, after this.
    package static let autoExportPrefix = "HealthAutoExport."

    private static let byOtherAppsName: [String: SampleType] = {
        let ownNames = all.filter { $0.kind != .workout && $0.kind != .record }.flatMap { type in
            [type.name, String(type.name.trimmingPrefix("dietary"))].map { (key: $0, value: type) }
        }
        let entries = ownNames + Array(namesInOtherApps)
        return Dictionary(entries.map { ($0.key.folded, $0.value) }) { first, _ in first }
    }()

    /// Most such names are HealthKit's in another spelling, nutrients without their "dietary".
    package init?(otherAppsName name: String) {
        guard let type = Self.byOtherAppsName[name.folded] else { return nil }
        self = type
    }

    /// For a type of events that Health Auto Export sends as totals, the type of those totals.
    package var typeOfEventTotals: SampleType? {
        TypeDefinition.eventTotals[identifier].map { SampleType(identifier: $0.identifier) }
    }
}

extension TypeDefinition {
    /// By the identifier of the events.
    static let eventTotals = [
        "HKCategoryTypeIdentifierAppleStandHour": total("apple_stand_hour", unit: "count"),
        "HKCategoryTypeIdentifierMindfulSession": total("mindful_minutes", unit: "min"),
        "HKCategoryTypeIdentifierHandwashingEvent": total("handwashing", unit: "s"),
        "HKCategoryTypeIdentifierToothbrushingEvent": total("toothbrushing", unit: "s"),
    ]

    /// The quantity that a metric is, by the identifier that it has while it is unknown.
    static func ofAutoExportMetric(_ identifier: String) -> TypeDefinition? {
        guard identifier.hasPrefix(SampleType.autoExportPrefix) else { return nil }
        let name = String(identifier.trimmingPrefix(SampleType.autoExportPrefix))
        guard let type = SampleType(otherAppsName: name), type.kind == .quantity else { return nil }
        return byIdentifier[type.identifier]
    }

    private static func total(_ metric: String, unit: String) -> TypeDefinition {
        let identifier = SampleType.autoExportPrefix + metric
        return TypeDefinition(
            identifier, identifier, .quantity, unit: unit, aggregation: .cumulative)
    }
}
