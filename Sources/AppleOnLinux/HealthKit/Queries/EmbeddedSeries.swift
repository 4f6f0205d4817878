import GenkiStore

/// A kind of series that HealthKit shows as a sample of its own, and the store keeps inside another
/// sample: its host.
struct EmbeddedSeries: Sendable {
    let host: SampleType
    /// What a reader needs besides the host's permission, unless the store checks that itself.
    let permission: Permission?
    /// Gives nil for a host without the series.
    let makeSample: @Sendable (_ host: Sample) -> HKSeriesSample?

    static let route = EmbeddedSeries(host: .workout, permission: nil) { host in
        guard let workout = host.workout, workout.routePointCount > 0 else { return nil }
        return HKWorkoutRoute(of: host)
    }

    static let heartbeats = EmbeddedSeries(
        host: .heartRateVariabilitySDNN,
        permission: Permission(subject: HKDataTypeIdentifierHeartbeatSeries, writes: false)
    ) { host in
        host.heartbeats.isEmpty ? nil : HKHeartbeatSeriesSample(of: host)
    }

    func isReadable(in snapshot: Snapshot) throws -> Bool {
        guard let permission else { return true }
        return try snapshot.allows(permission)
    }

    /// The hosts whose series may meet a condition. Only the series itself can tell whether it
    /// does.
    func candidateHosts(for condition: PredicateCondition, in snapshot: Snapshot) throws
        -> SampleFilter
    {
        guard try isReadable(in: snapshot) else { return SampleFilter(.ids([])) }
        let nodes = condition.terms.compactMap { term -> SampleFilter.Node? in
            switch term {
            case .partOf(let workout) where host == .workout: .ids([workout.uuid])
            case .stored(.start(let comparison, let date)): .start(comparison, date)
            case .stored(.end(let comparison, let date)): .end(comparison, date)
            default: nil
            }
        }
        return SampleFilter(.all(nodes))
    }
}
