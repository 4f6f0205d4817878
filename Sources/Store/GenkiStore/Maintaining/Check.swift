import HealthCore

extension HealthStore {
    /// Reads the whole store and says what is wrong with it. An empty list means that it is whole.
    public func check() async throws -> [String] {
        try await problems().map(\.description)
    }

    /// What ``check()`` finds, each with its remedy.
    package func problems() async throws -> [HealthError] {
        try await read { snapshot in
            try snapshot.requireOwner("check the store")
            let structural = try snapshot.structuralProblems()
            guard structural.isEmpty else { return structural.map { HealthError(.storage, $0) } }
            return try snapshot.dailyTallyProblems()
        }
    }

    /// Works out every daily figure again, as is needed after the system's time-zone rules change.
    package func rebuildTallies() async throws {
        try await write { $0.needsAllDaysRebuilt = true }
    }
}
