import Foundation
import HealthCore
import ImportSupport

extension Transaction {
    /// A phone's total of mindful minutes grows during its period, and each version has become a
    /// session from that period's start. Only the longest stays live.
    /// - Parameter starts: Where anything has changed.
    func hideOutgrownEvents(around starts: ClosedRange<Double> = .allTime) throws {
        let span = starts.lowerBound - Seconds.perDay...starts.upperBound
        for type in try storedTypes() where type.sampleType.typeOfEventTotals != nil {
            let series = try lookups.series(of: type).ids { $0.origin == .phone }
            let states = SQL(ids: [SampleRow.State.live, .duplicate].map(\.rawValue))
            let events = try rows(
                of: type,
                where: "start <= \(span.upperBound) AND series IN \(series) AND state IN \(states)",
                after: .before(span.lowerBound))
            for (start, versions) in Dictionary(grouping: events, by: \.start) {
                let longest = try versions.max { left, right in
                    try (self.series(of: left, in: type).trust, left.duration, left.tag)
                        < (self.series(of: right, in: type).trust, right.duration, right.tag)
                }
                let isShown = try !isDayTotalBesideEvents(startingAt: start, of: type)
                for row in versions {
                    let state: SampleRow.State =
                        isShown && row.key == longest?.key ? .live : .duplicate
                    if state != row.state { try writer(for: type).mark(row, as: state) }
                }
            }
        }
    }

    /// A day's total starts at midnight, and gives way to events that have their own times.
    private func isDayTotalBesideEvents(startingAt start: Double, of type: StoredType) throws
        -> Bool
    {
        let clock = try lookups.calendar().wallClock(at: Date(seconds: start))
        guard clock.seconds == 0, type.sampleType != .appleStandHour else { return false }
        let sameDay: SQL = "start < \(start + Seconds.perDay) AND \(SampleRow.isLive)"
        return try !rows(of: type, where: sameDay, after: .after(start), limit: 1).isEmpty
    }
}
