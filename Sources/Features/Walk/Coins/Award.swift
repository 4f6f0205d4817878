import HealthCore

/// An achievement, earned on a day.
package struct Award: Hashable, Sendable {
    /// Awards with the same key are paid once between them.
    struct Key: Hashable {
        let achievement: Achievement
        let day: Day?
    }

    package let achievement: Achievement
    package let day: Day

    package init(_ achievement: Achievement, on day: Day) {
        self.achievement = achievement
        self.day = day
    }

    var key: Key { Key(achievement: achievement, day: achievement.isPaidOnce ? nil : day) }
}

extension WalkHistory {
    /// A record needs this many earlier days to beat.
    private static let daysBeforeRecords = 14

    /// All that has been earned, by day. Distance that was typed in earns nothing.
    var awards: [Award] {
        let unbrokenRuns = Streak.all(
            of: days.filter(\.earnedGoal).map(\.day), allowingRestDay: false)
        let awards =
            dailyAwards + streakAwards + unbrokenRuns.flatMap(Self.perfectWeeks) + speedAwards
        return awards.sorted { $0.day < $1.day }
    }

    /// Goals, records and milestones.
    private var dailyAwards: [Award] {
        var awards: [Award] = []
        var longest = 0.0
        var lifetime = 0.0
        var milestones = Achievement.milestoneKilometers[...]
        let daysWalked = days.filter { $0.measuredDistance > 0 }
        for (earlierDays, walked) in daysWalked.enumerated() {
            if walked.earnedGoal {
                awards.append(Award(.goal, on: walked.day))
            }
            if walked.measuredDistance > longest, earlierDays >= Self.daysBeforeRecords {
                awards.append(Award(.record, on: walked.day))
            }
            longest = max(longest, walked.measuredDistance)
            lifetime += walked.measuredDistance
            while let next = milestones.first, lifetime.reaches(Double(next) * Meters.perKilometer)
            {
                awards.append(Award(.milestone(kilometers: next), on: walked.day))
                milestones.removeFirst()
            }
        }
        return awards
    }

    private var streakAwards: [Award] {
        let streaks = streaks(where: \.earnedGoal)
        return Achievement.streakDays.compactMap { length in
            guard let streak = streaks.first(where: { $0.count >= length }) else { return nil }
            return Award(.streak(days: length), on: streak.days[length - 1])
        }
    }

    /// Two new bests of one kind on one day are one award.
    private var speedAwards: [Award] {
        var awards: [Award] = []
        for speeds in [walking, running] {
            for distance in EffortDistance.allCases {
                let days = Set(speeds.newBests(over: distance).map(\.day))
                awards += days.map { Award(.best(speeds.gait, distance), on: $0) }
            }
        }
        return awards
    }

    /// Each is earned on its Sunday.
    private static func perfectWeeks(in run: Streak) -> [Award] {
        let firstWholeWeek = (run.firstDay + (Day.perWeek - 1)).week
        let sundays = Swift.stride(
            from: firstWholeWeek.upperBound, through: run.lastDay, by: Day.perWeek)
        return sundays.map { Award(.perfectWeek, on: $0) }
    }
}
