/// What was done in a workout, such as `.walking`.
public struct WorkoutActivity: Hashable, Sendable, CustomStringConvertible {
    /// HealthKit's number. An activity that Genki knows only by name has a negative one.
    public let rawValue: Int
    /// The Swift name, such as `walking`.
    public let name: String

    init(_ rawValue: Int, _ name: String) {
        self.rawValue = rawValue
        self.name = name
    }

    /// The activity with a Swift name or an export's name, whether or not Genki has seen it before.
    public init(named text: String) {
        let name = String(text.trimmingPrefix(Self.exportPrefix)).lowercasingFirst
        self = Self.byFoldedName[name.folded] ?? WorkoutActivity(numberForUnknown(name), name)
    }

    package init(rawValue: Int, label: String? = nil) {
        self =
            Self.all.first { $0.rawValue == rawValue }
            ?? WorkoutActivity(rawValue, label ?? String(rawValue))
    }

    /// The name.
    public var description: String { name }

    package var exportName: String { Self.exportPrefix + name.uppercasingFirst }

    /// Whether the activity counts toward a day's distance on foot.
    package var isOnFoot: Bool { self == .walking || self == .hiking || self == .running }

    /// Whether the activity covers ground on wheels, in water, or on snow or ice.
    package var isRide: Bool { Self.rides.contains(self) }

    private static let rides: Set<WorkoutActivity> = [
        .cycling, .handCycling, .wheelchairWalkPace, .wheelchairRunPace, .skatingSports,
        .swimming, .rowing, .paddleSports, .sailing, .surfingSports, .waterSports, .waterPolo,
        .underwaterDiving, .crossCountrySkiing, .downhillSkiing, .snowboarding, .snowSports,
        .equestrianSports,
    ]
    private static let exportPrefix = "HKWorkoutActivityType"
    private static let byFoldedName = Dictionary(
        uniqueKeysWithValues: all.map { ($0.name.folded, $0) })
}
