import HealthCore
import Wording

/// Something that the person has promised themselves.
package struct Reward: Hashable, Sendable {
    private static let longestName = 100
    static let allowedCoins = 1...1_000_000_000

    package let name: String
    package let coins: Int

    package init(_ name: String, coins: Int) {
        self.name = name
        self.coins = coins
    }

    /// From 0 to 1.
    package func progress(with balance: Int) -> Double {
        min(1, max(0, Double(balance) / Double(coins)))
    }

    package func validate() throws {
        guard !name.allSatisfy(\.isWhitespace), name.count <= Self.longestName else {
            throw HealthError(
                .invalid, "A reward needs a name of up to \(Self.longestName) letters.")
        }
        guard Self.allowedCoins.contains(coins) else {
            throw HealthError(.invalid, "A reward must cost \(Self.allowedCoins.text) coins.")
        }
    }

    func isCalled(_ text: String) -> Bool { name.lowercased() == text.lowercased() }
}
