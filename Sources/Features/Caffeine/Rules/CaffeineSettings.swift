import Foundation
import HealthCore
import Wording

/// What the person has chosen.
package struct CaffeineSettings: Equatable, Sendable {
    private static let allowedHalfLifeHours = 0.5...48
    private static let allowedTargets = 1.0...1000
    private static let longestDrinkName = 60
    /// After this many half-lives less than a billionth of a dose is left.
    private static let halfLivesToClear = 30.0

    package var halfLifeHours = 5.0
    /// Minutes after midnight.
    package var bedtime = Int(23 * Seconds.perHour / Seconds.perMinute)
    /// The most milligrams that the person wants left at bedtime.
    package var bedtimeTarget = 50.0
    package var ownDrinks: [Drink] = []
    /// The settings above, as other devices get them.
    package var choices = Choices()

    package init() {}

    var halfLife: TimeInterval { halfLifeHours * Seconds.perHour }

    /// Doses older than this do not matter to the level.
    var clearingTime: TimeInterval { Self.halfLivesToClear * halfLife }

    /// An own drink takes the place of a standard one of the same name.
    package var drinks: [Drink] {
        let standard = Drink.standard.filter { drink in
            !ownDrinks.contains { $0.isCalled(drink.name) }
        }
        return standard + ownDrinks
    }

    /// Adds an own drink, or changes the one of that name.
    package mutating func keep(_ drink: Drink) {
        ownDrinks.removeAll { $0.isCalled(drink.name) }
        ownDrinks.append(drink)
    }

    package mutating func forgetDrink(named name: String) throws {
        let drink = try Drink(name, among: ownDrinks)
        ownDrinks.removeAll { $0 == drink }
    }

    /// `23:00`.
    package var bedtimeText: String {
        ClockReading(seconds: bedtime * Int(Seconds.perMinute)).hoursAndMinutesText
    }

    package mutating func setBedtime(_ text: String) throws {
        let anyDate = "2001-01-01"
        guard text.contains(":"), let seconds = Timestamp("\(anyDate) \(text)")?.time else {
            throw HealthError(.invalid, "Write the bedtime like 23:00, not “\(text)”.")
        }
        // A leap second would otherwise make it 24:00.
        bedtime = Int(seconds.truncatingRemainder(dividingBy: Seconds.perDay) / Seconds.perMinute)
    }

    package func validate() throws {
        guard Self.allowedHalfLifeHours.contains(halfLifeHours) else {
            let range = Self.allowedHalfLifeHours.text
            throw HealthError(.invalid, "The half-life must be \(range) hours.")
        }
        guard (0..<Int(Seconds.perDay / Seconds.perMinute)).contains(bedtime) else {
            throw Choices.unreadable
        }
        guard Self.allowedTargets.contains(bedtimeTarget) else {
            throw HealthError(
                .invalid, "The bedtime target must be \(Self.allowedTargets.text) mg.")
        }
        for drink in ownDrinks {
            let isName = !drink.name.folded.isEmpty && Double(drink.name) == nil
            guard isName, drink.name.count <= Self.longestDrinkName else {
                throw HealthError(
                    .invalid,
                    """
                    A drink needs a name of up to \(Self.longestDrinkName) letters \
                    that is not just a number.
                    """)
            }
            try drink.validate()
        }
    }
}
