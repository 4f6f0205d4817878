import Foundation
import HealthCore
import Wording

/// Something with a known amount of caffeine.
package struct Drink: Hashable, Sendable {
    /// More than this in one drink is a slip of the finger.
    package static let milligramLimit = 5000.0

    package let name: String
    package let milligrams: Double

    package init(_ name: String, milligrams: Double) {
        self.name = name
        self.milligrams = milligrams
    }

    /// The figures are those of Apple's Coffee Tracker sample.
    package static let standard = [
        Drink("Small coffee", milligrams: 96), Drink("Medium coffee", milligrams: 144),
        Drink("Large coffee", milligrams: 192),
        Drink("Single espresso", milligrams: 64), Drink("Double espresso", milligrams: 128),
        Drink("Quad espresso", milligrams: 256),
        Drink("Black tea", milligrams: 47), Drink("Green tea", milligrams: 28),
        Drink("Soft drink", milligrams: 22),
        Drink("Energy drink", milligrams: 29), Drink("Chocolate", milligrams: 18),
    ]

    /// Finds a drink by its name in any spelling, or makes a nameless one from "80" or "80mg".
    package init(_ text: String, among drinks: [Drink]) throws {
        if let known = drinks.first(where: { $0.name.folded == text.folded && !text.folded.isEmpty }
        ) {
            self = known
        } else if let amount = Double(
            text.lowercased().replacing("mg", with: "").trimmingCharacters(in: .whitespaces))
        {
            self.init("", milligrams: amount)
            try validate()
        } else {
            throw HealthError(
                .notFound,
                "There is no drink “\(text)”.\(text.suggestion(from: drinks.map(\.name))) `genki caffeine drinks` lists them."
            )
        }
    }

    func validate() throws {
        guard milligrams > 0, milligrams <= Self.milligramLimit else {
            throw HealthError(
                .invalid,
                "A drink must have more than 0 and at most \(Self.milligramLimit.fixed()) mg of caffeine."
            )
        }
    }
}

/// A drink that was drunk.
package struct Dose: Hashable, Identifiable, Sendable {
    package let id: UUID
    package let drink: Drink
    package let date: Date
    package let source: String
    /// False for what is left of a phone's total for a day. It counts in cups, but no level can be worked out from it.
    package let hasTime: Bool

    package init(
        id: UUID = UUID(), _ drink: Drink, at date: Date, source: String = Source.genki.name,
        hasTime: Bool = true
    ) {
        self.id = id
        self.drink = drink
        self.date = date
        self.source = source
        self.hasTime = hasTime
    }
}

package struct CaffeineSettings: Equatable, Sendable {
    package var halfLifeHours = 5.0
    /// Minutes after midnight.
    package var bedtime = 23 * 60
    /// The most milligrams that the person wants left at bedtime.
    package var bedtimeTarget = 50.0
    package var ownDrinks: [Drink] = []

    package init() {}

    /// An own drink takes the place of a standard one of the same name.
    package var drinks: [Drink] {
        Drink.standard.filter { standard in
            !ownDrinks.contains { $0.name.folded == standard.name.folded }
        } + ownDrinks
    }

    /// Adds an own drink, or changes the one of that name.
    package mutating func keep(_ drink: Drink) {
        ownDrinks = ownDrinks.filter { $0.name.folded != drink.name.folded } + [drink]
    }

    package var bedtimeText: String {
        "\((bedtime / 60).padded(to: 2)):\((bedtime % 60).padded(to: 2))"
    }

    package mutating func setBedtime(_ text: String) throws {
        guard let seconds = Timestamp("2001-01-01 " + text)?.time, text.contains(":") else {
            throw HealthError(.invalid, "Write the bedtime like 23:00, not “\(text)”.")
        }
        bedtime = Int(seconds) / 60 % 1440
    }

    package func validate() throws {
        guard (0.5...48).contains(halfLifeHours) else {
            throw HealthError(.invalid, "The half-life must be from 0.5 to 48 hours.")
        }
        guard (1...1000).contains(bedtimeTarget) else {
            throw HealthError(.invalid, "The bedtime target must be from 1 to 1,000 mg.")
        }
        for drink in ownDrinks {
            guard !drink.name.folded.isEmpty, Double(drink.name) == nil, drink.name.count <= 60
            else {
                throw HealthError(
                    .invalid, "A drink needs a name of up to 60 letters that is not just a number.")
            }
            try drink.validate()
        }
    }
}
