import HealthCore

/// Nil where the caller can do nothing that the cause does not already say.
extension Remedy {
    var apiText: String? {
        switch self {
        case .keepPartial: "?partial=true keeps what can be read."
        case .nameEncoding: "?encoding= names the right one, such as shift_jis or windows-1252."
        case .useAnotherStore, .useAnotherStoreOrMerge: "Send it to a store of its own."
        case .checkStore, .repairStore, .restoreBackup: "The store's owner must mend it."
        case .listWorkouts: "GET /api/v1/workouts lists them."
        case .allowWriting: "The store's owner must make it writable."
        case .freeSpace: "The store's owner must free some space."
        case .erase, .listImports, .listDrinks, .listDoses: nil
        }
    }

    var pageText: String? {
        switch self {
        case .keepPartial:
            "Export it again, or keep what can be read with `genki import --partial` in a terminal."
        case .nameEncoding:
            "Save it again as UTF-8."
        case .useAnotherStore, .useAnotherStoreOrMerge:
            "If it is yours after all, add it with `genki import --merge` in a terminal."
        case .checkStore, .repairStore:
            "Run `genki check` in a terminal."
        case .restoreBackup:
            "Put a backup in its place with `genki restore` in a terminal."
        case .erase:
            "Erase its data by source or dates."
        case .allowWriting:
            "It can still be read and backed up."
        case .freeSpace:
            "Free some space and try again."
        case .listImports, .listWorkouts, .listDrinks, .listDoses:
            // The person chose from a list on the page.
            nil
        }
    }
}
