import GenkiStore

extension Snapshot {
    /// Miles for people whose unit is imperial, else kilometres.
    package func distanceUnit() throws -> HealthUnit {
        ["mi", "yd", "ft"].contains(try preferredUnit(for: .distanceWalkingRunning)?.symbol)
            ? "mi" : "km"
    }

}
