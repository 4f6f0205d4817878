import GenkiStore

/// The activity rings of a month.
package struct RingsReport: Sendable {
    package let frame: Timeframe
    package let summaries: [ActivitySummary]

    package init(frame: Timeframe, summaries: [ActivitySummary]) {
        self.frame = frame
        self.summaries = summaries
    }

    /// - Parameter day: Nil for the latest month in which the Watch was worn.
    package init(around day: Day?, from snapshot: Snapshot) throws {
        let choice = Timeframe.Choice(length: .month, day: day)
        frame = try Timeframe(choice, of: .activeEnergyBurned, in: snapshot)
        summaries = try snapshot.activitySummaries(on: frame.days)
    }
}

extension ActivitySummary {
    /// The Move ring counts minutes for those who have a goal in minutes, and energy for the rest.
    package var move: Ring? {
        guard let moveTime, moveTime.goal > 0 else { return activeEnergy }
        return moveTime
    }
}

extension ActivitySummary.Ring {
    /// 1 where the ring is closed; 0 where it has no goal.
    package var progress: Double { goal > 0 ? value / goal : 0 }
}
