import GenkiStore

/// How to show a series that the store keeps inside another sample, its host, as a sample of its own.
struct SeriesView: Sendable {
    let host: SampleType
    /// What a reader needs besides the host's permission, unless the store checks that itself.
    let permission: Permission?
    /// Nil for a host without the series.
    let series: @Sendable (_ host: Sample) -> HKSeriesSample?

    static let route = SeriesView(host: .workout, permission: nil) {
        $0.workout?.routePointCount ?? 0 > 0 ? HKWorkoutRoute(of: $0) : nil
    }

    static let heartbeats = SeriesView(
        host: .heartRateVariabilitySDNN,
        permission: Permission(subject: HKDataTypeIdentifierHeartbeatSeries, writes: false)
    ) { $0.heartbeats.isEmpty ? nil : HKHeartbeatSeriesSample(of: $0) }

    func isReadable(in snapshot: Snapshot) throws -> Bool {
        try permission.map(snapshot.allows) ?? true
    }

    /// The hosts whose series may meet a condition. Only the series itself can tell whether it does.
    func candidates(for condition: Condition, in snapshot: Snapshot) throws -> SampleFilter {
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
