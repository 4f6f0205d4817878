import Foundation
import HealthCore

extension HealthUnit {
    /// Reads "8", "8 km" or "5mi". A bare number is in this unit. Nil for any other text.
    package func meters(typedAs text: String) throws -> Double? {
        let number = text.prefix { $0.isNumber || $0 == "." }
        let symbol = text.dropFirst(number.count).trimmingCharacters(in: .whitespaces)
        guard let value = Double(number), symbol.allSatisfy(\.isLetter) else { return nil }
        let unit = symbol.isEmpty ? self : HealthUnit(symbol)
        return try unit.convert(value, to: "m")
    }

    /// Like ``meters(typedAs:)``, but any other text is an error.
    package func distance(typedAs text: String) throws -> Double {
        guard let meters = try meters(typedAs: text) else {
            throw HealthError(.invalid, "Write the distance like 5 or 3.5km, not “\(text)”.")
        }
        return meters
    }
}
