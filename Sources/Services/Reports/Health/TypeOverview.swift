import GenkiStore

/// A type in the store, with its latest figure.
package struct TypeOverview: Sendable {
    package enum Latest: Sendable {
        /// The last day's total or its last reading, in the person's unit.
        case figure(Quantity)
        /// Where there is no such figure, as for blood pressure.
        case sample(Sample)
    }

    package let inventory: TypeInventory
    /// Nil for category types and workouts, which no one number stands for.
    package let latest: Latest?

    package init(inventory: TypeInventory, latest: Latest?) {
        self.inventory = inventory
        self.latest = latest
    }

    /// The type with the most samples is first.
    @Sendable package static func all(in snapshot: Snapshot) throws -> [TypeOverview] {
        let inventories = try snapshot.types().sorted { $0.count > $1.count }
        return try inventories.map {
            TypeOverview(inventory: $0, latest: try latest(of: $0.type, in: snapshot))
        }
    }

    private static func latest(of type: SampleType, in snapshot: Snapshot) throws -> Latest? {
        guard type.kind == .quantity || type.kind == .correlation else { return nil }
        guard let sample = try snapshot.samples(of: type, order: .newestFirst, limit: 1).first
        else { return nil }
        guard type.kind == .quantity else { return .sample(sample) }

        let calendar = try snapshot.calendar()
        let day = calendar.span(of: calendar.day(of: sample.start))
        guard let statistics = try snapshot.statistics(of: type, by: nil, in: day).first,
            let value = statistics.sum ?? statistics.mostRecent
        else { return .sample(sample) }
        return .figure(Quantity(value, statistics.unit))
    }
}
