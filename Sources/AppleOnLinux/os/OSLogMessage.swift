import Foundation

public struct OSLogMessage: ExpressibleByStringInterpolation {
    let text: String

    public init(stringLiteral text: String) { self.text = text }
    public init(stringInterpolation: OSLogInterpolation) { text = stringInterpolation.text }
}

public struct OSLogInterpolation: StringInterpolationProtocol {
    var text = ""

    public init(literalCapacity: Int, interpolationCount: Int) {
        text.reserveCapacity(literalCapacity)
    }

    public mutating func appendLiteral(_ literal: String) { text += literal }

    public mutating func appendInterpolation<Value>(_ value: Value, privacy: OSLogPrivacy = .auto) {
        text += privacy.hides ? OSLogPrivacy.hiddenText : String(describing: value)
    }

    public mutating func appendInterpolation(
        _ value: Double, format: OSLogFloatFormatting, privacy: OSLogPrivacy = .auto
    ) {
        appendInterpolation(String(format: "%.\(format.precision)f", value), privacy: privacy)
    }
}

/// Values are shown, as under a debugger, unless they are marked private or sensitive.
public struct OSLogPrivacy: Sendable {
    static let hiddenText = "<private>"

    let hides: Bool

    public static let auto = OSLogPrivacy(hides: false)
    public static let `public` = OSLogPrivacy(hides: false)
    public static let `private` = OSLogPrivacy(hides: true)
    public static let sensitive = OSLogPrivacy(hides: true)
}

public struct OSLogFloatFormatting: Sendable {
    let precision: Int

    public static func fixed(precision: Int) -> Self { Self(precision: precision) }
}
