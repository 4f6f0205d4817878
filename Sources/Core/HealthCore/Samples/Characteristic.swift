/// A fact about the person that does not change with time, such as the date of birth.
///
/// Values are text: `1990-01-01` for the date of birth, and HealthKit's case names (`female`,
/// `aPositive`) for the rest.
public struct Characteristic: Hashable, Sendable {
    /// The name after Apple's prefix, such as `DateOfBirth`.
    public let name: String

    package init(name: String) { self.name = name }

    /// A ``Day``'s description.
    public static let dateOfBirth = Characteristic(name: "DateOfBirth")
    /// `female`, `male` or `other`.
    public static let biologicalSex = Characteristic(name: "BiologicalSex")
    /// `aPositive`, `abNegative` and so on.
    public static let bloodType = Characteristic(name: "BloodType")
    /// `I` to `VI`.
    public static let fitzpatrickSkinType = Characteristic(name: "FitzpatrickSkinType")
    /// `yes` or `no`.
    public static let wheelchairUse = Characteristic(name: "WheelchairUse")
    /// `activeEnergy` or `appleMoveTime`.
    public static let activityMoveMode = Characteristic(name: "ActivityMoveMode")

    package static let all: [Characteristic] = [
        .dateOfBirth, .biologicalSex, .bloodType, .fitzpatrickSkinType, .wheelchairUse,
        .activityMoveMode,
    ]

    package static let identifierPrefix = "HKCharacteristicTypeIdentifier"
    package var identifier: String { Self.identifierPrefix + name }

    package var knownValues: [String] {
        switch self {
        case .biologicalSex: ["female", "male", "other"]
        case .bloodType: ["a", "b", "ab", "o"].flatMap { [$0 + "Positive", $0 + "Negative"] }
        case .fitzpatrickSkinType: ["I", "II", "III", "IV", "V", "VI"]
        case .wheelchairUse: ["no", "yes"]
        case .activityMoveMode: ["activeEnergy", "appleMoveTime"]
        default: []
        }
    }

    /// The value behind an export's text; nil where it is not set.
    package func value(fromExport text: String) -> String? {
        if text.isEmpty || text.hasSuffix("NotSet") { return nil }
        return knownValues.first { exportText(of: $0).folded == text.folded } ?? text
    }

    package func exportText(of value: String) -> String {
        guard knownValues.contains(value) else { return value }
        // The blood group AB has two capitals.
        let capitalized = value.uppercasingFirst.replacing("Ab", with: "AB")
        return "HK" + name + capitalized
    }
}
