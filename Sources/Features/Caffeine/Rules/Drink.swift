import Foundation
import HealthCore
import Wording

/// Something with a known amount of caffeine.
package struct Drink: Hashable, Sendable {
    /// More than this in one drink is a slip of the finger.
    private static let milligramLimit = 5000.0

    package static let smallCoffee = Drink("Small coffee", milligrams: 96)
    /// The figures are those of Apple's Coffee Tracker sample.
    package static let standard = [
        smallCoffee,
        Drink("Medium coffee", milligrams: 144),
        Drink("Large coffee", milligrams: 192),
        Drink("Single espresso", milligrams: 64),
        Drink("Double espresso", milligrams: 128),
        Drink("Quad espresso", milligrams: 256),
        Drink("Black tea", milligrams: 47),
        Drink("Green tea", milligrams: 28),
        Drink("Soft drink", milligrams: 22),
        Drink("Energy drink", milligrams: 29),
        Drink("Chocolate", milligrams: 18),
    ]

    /// Empty for a bare amount.
    package let name: String
    package let milligrams: Double

    package init(_ name: String, milligrams: Double) {
        self.name = name
        self.milligrams = milligrams
    }

    /// Finds a drink by its name in any spelling, or makes a nameless one from "80" or "80mg".
    package init(_ text: String, among drinks: [Drink]) throws {
        if !text.folded.isEmpty, let known = drinks.first(where: { $0.isCalled(text) }) {
            self = known
            return
        }
        let number = text.lowercased().replacing("mg", with: "").trimmingCharacters(
            in: .whitespaces)
        guard let milligrams = Double(number) else {
            let suggestion = text.suggestion(from: drinks.map(\.name))
            throw HealthError(
                .notFound, "There is no drink “\(text)”.\(suggestion)", remedy: .listDrinks)
        }
        self.init("", milligrams: milligrams)
        try validate()
    }

    func isCalled(_ text: String) -> Bool { name.folded == text.folded }

    func validate() throws {
        guard milligrams > 0, milligrams <= Self.milligramLimit else {
            let limit = Self.milligramLimit.fixed()
            throw HealthError(
                .invalid, "A drink must have more than 0 and at most \(limit) mg of caffeine.")
        }
    }
}
