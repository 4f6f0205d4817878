import Foundation

/// Further facts about a sample, by key.
public typealias Metadata = [String: MetadataValue]

/// The metadata keys that Genki acts on.
public enum MetadataKey {
    /// True where the person typed the sample in. Such samples outrank every source.
    public static let wasUserEntered = "HKWasUserEntered"
    /// The saver's own name for the sample. Of the samples that share one, only the highest version
    /// stays.
    public static let syncIdentifier = "HKMetadataKeySyncIdentifier"
    /// A number that goes with ``syncIdentifier``.
    public static let syncVersion = "HKMetadataKeySyncVersion"
    /// The name of the time zone where the sample was recorded.
    public static let timeZone = "HKTimeZone"
    /// Marks a summary in Genki's XML export, which has no other place for that.
    package static let summary = "GenkiSummary"
    /// Holds a ``Delivery`` there.
    package static let delivery = "GenkiDelivery"
    /// The same on all sessions of one multisport file, and on no other workout.
    package static let multisport = "GenkiMultisport"
    /// How a workout came about, in Health Connect's words.
    package static let recordingMethod = "RecordingMethod"
}

/// A value in a sample's metadata. Apple's export keeps no types, so imported values are all text.
public enum MetadataValue: Hashable, Sendable, CustomStringConvertible {
    /// Text.
    case text(String)
    /// A number. True is 1 and false is 0.
    case number(Double)
    /// A moment.
    case date(Date)
    /// A number with a unit.
    case quantity(Quantity)

    /// The number, also where it is written as text.
    public var number: Double? {
        switch self {
        case .number(let number): number
        case .text(let text): Double(text).flatMap { $0.isFinite ? $0 : nil }
        case .date, .quantity: nil
        }
    }

    /// The value as an export writes it.
    public var description: String {
        switch self {
        case .text(let text): text
        case .number(let number): number.shortestText
        case .date(let date): HealthCalendar.utc.exportText(date)
        case .quantity(let quantity): quantity.description
        }
    }

    var isFinite: Bool {
        switch self {
        case .text: true
        case .number(let number): number.isFinite
        case .date(let date): date.seconds.isFinite
        case .quantity(let quantity): quantity.value.isFinite
        }
    }
}

extension MetadataValue: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral,
    ExpressibleByFloatLiteral,
    ExpressibleByBooleanLiteral
{
    /// Makes text.
    public init(stringLiteral text: String) { self = .text(text) }
    /// Makes a number.
    public init(integerLiteral number: Int) { self = .number(Double(number)) }
    /// Makes a number.
    public init(floatLiteral number: Double) { self = .number(number) }
    /// Makes 1 or 0.
    public init(booleanLiteral flag: Bool) { self = .number(flag ? 1 : 0) }
}

extension MetadataValue {
    /// The value of ``MetadataKey/multisport``.
    package static func multisport(startingAt start: Date) -> MetadataValue {
        .text(HealthCalendar.utc.isoText(start))
    }
}
