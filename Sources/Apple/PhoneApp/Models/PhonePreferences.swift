import DeviceHealth
import Foundation
import Observation

/// What the person has chosen for this phone alone.
@MainActor @Observable
final class PhonePreferences {
    /// The file `phone.json`. These names are its format.
    struct Choices: Codable, Equatable, Sendable {
        var hasBegun = false
        var reminders: Set<ReminderKind> = []
    }

    private(set) var choices = Choices()
    private let file: StateFile<Choices>

    init(in surroundings: Surroundings) {
        file = StateFile(surroundings.stateFolder.appending(path: "phone.json"), initial: Choices())
        // Before the first unlock it cannot be read. Each refresh tries again, and reports.
        try? load()
    }

    func load() throws { try update { _ in } }

    func update(_ change: (inout Choices) -> Void) throws {
        try file.update(change)
        let stored = try file.read()
        if stored != choices { choices = stored }
    }
}
