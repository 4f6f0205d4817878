import Foundation
import HealthCore

/// One of the four standard exercises, or one of the person's own.
package struct Exercise: Hashable, Sendable {
    package static let pushUps = Exercise(key: "pushUps", title: "Push-ups")
    package static let sitUps = Exercise(key: "sitUps", title: "Sit-ups")
    package static let backExtensions = Exercise(key: "backExtensions", title: "Back extensions")
    package static let squats = Exercise(key: "squats", title: "Squats")
    package static let standard = [pushUps, sitUps, backExtensions, squats]
    private static let longestName = 40

    /// What forms, JSON and a workout's metadata call it.
    package let key: String
    package let title: String

    package init(own name: String) throws {
        let title = name.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !title.folded.isEmpty, title.unicodeScalars.count <= Self.longestName else {
            throw HealthError(
                .invalid, "An exercise needs a name of up to \(Self.longestName) letters.")
        }
        // The prefix keeps the person's word from being one that means something to HealthKit.
        self.init(key: "exercise " + title, title: title)
    }

    private init(key: String, title: String) {
        self.key = key
        self.title = title
    }

    package var isOwn: Bool { !Self.standard.contains(self) }

    func isCalled(_ text: String) -> Bool { title.folded == text.folded }
}
