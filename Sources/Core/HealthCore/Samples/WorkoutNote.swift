import Foundation

/// What the person has written about a workout. An empty text is none.
package struct WorkoutNote: Equatable, Sendable {
    private static let longestName = 100
    private static let longestText = 2000

    package var name = ""
    package var text = ""

    package init(name: String = "", text: String = "") {
        self.name = name.trimmingCharacters(in: .whitespacesAndNewlines)
        self.text = text.trimmingCharacters(in: .whitespacesAndNewlines)
    }

    package func validate() throws {
        guard name.unicodeScalars.count <= Self.longestName else {
            throw HealthError(.invalid, "A workout's name has at most \(Self.longestName) letters.")
        }
        guard text.unicodeScalars.count <= Self.longestText else {
            throw HealthError(.invalid, "A note has at most \(Self.longestText) letters.")
        }
    }
}
