extension Readings {
    /// A summary overrules the samples in its period. A token for single types has no such power,
    /// so its summaries only correct each other, and those that stand count as its samples.
    package mutating func demoteSummariesOfApps(areTotals: Bool) {
        let ofApps = summaries.filter { $0.delivery.limit == .app }
        guard !ofApps.isEmpty else { return }
        summaries.removeAll { $0.delivery.limit == .app }
        let winners =
            areTotals
            ? Summary.winningTotals(among: ofApps) : Summary.winningAverages(among: ofApps)

        // The minutes of an hour must not be added to that hour.
        var coveredUntil = -Double.infinity
        for winner in winners.sorted(by: { ($0.start, $1.end) < ($1.start, $0.end) })
        where winner.end > coveredUntil {
            samples.append(winner.reading)
            coveredUntil = winner.end
        }
        samples.sort { $0.start < $1.start }
    }
}
