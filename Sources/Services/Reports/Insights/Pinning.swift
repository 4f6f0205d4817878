import GenkiStore
import Insights

extension Snapshot {
    /// Today has cards of its own for steps and last night, so those come last.
    private static let pinnedToBeginWith =
        [.restingHeartRate, .heartRateVariabilitySDNN, .heartRateVariabilityRMSSD, .bodyMass]
        .map(DailyMeasure.init) + [.sleep, .steps, .distance, .workoutMinutes]
    private static let countToBeginWith = 3

    package func pinnedMeasures() throws -> [DailyMeasure] {
        guard let names = try pins() else {
            let present = try Self.pinnedToBeginWith.filter { try lastDay(of: $0.type) != nil }
            return Array(present.prefix(Self.countToBeginWith))
        }
        return names.map { name in
            DailyMeasure.derived.first { $0.name == name }
                ?? DailyMeasure(SampleType(identifier: name))
        }
    }
}

extension Transaction {
    private static let mostPins = 12

    package func setPinned(_ isPinned: Bool, measureNamed name: String) throws {
        let measure = try StoredMeasures(self).measure(named: name)
        var pinned = try pinnedMeasures()
        guard isPinned != pinned.contains(measure) else { return }
        pinned = isPinned ? pinned + [measure] : pinned.filter { $0 != measure }
        guard pinned.count <= Self.mostPins else {
            throw HealthError(.invalid, "Today holds \(Self.mostPins) measures. Unpin one first.")
        }
        try setPins(pinned.map { $0.isDerived ? $0.name : $0.type.identifier })
    }
}
