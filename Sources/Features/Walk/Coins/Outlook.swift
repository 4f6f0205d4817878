import HealthCore

/// A badge that is still to be earned, and the way to it.
package struct NextBadge: Equatable, Sendable {
    package enum Way: Equatable, Sendable {
        case goalDays(Int)
        case meters(Double)
    }

    package let achievement: Achievement
    package let way: Way
    /// From 0 to 1.
    package let progress: Double
    /// At the present rate; infinite where the person is not walking.
    fileprivate let daysAway: Double
}

/// What the person has earned, and what lies ahead at the present rate.
package struct Outlook: Sendable {
    /// The present rate is that of so many days.
    package static let recentDays = 28
    /// No day is named for what is further off, which is ten years.
    private static let longestWait = 3650

    /// The next streak and the next milestone, the nearer first.
    package let nextBadges: [NextBadge]
    /// From what can be earned again and again.
    package let coinsPerDay: Double
    private let counts: [Achievement: Int]
    private let balance: Int
    private let today: Day

    package init(_ record: WalkRecord, _ history: WalkHistory) {
        let awards = history.awards
        let earlier = awards.filter(record.settings.predates)
        let keys = Set(record.ledger.paid.keys).union(earlier.map(\.key))
        counts = Dictionary(grouping: keys, by: \.achievement).mapValues(\.count)
        balance = record.ledger.balance
        today = record.today

        // Days before the person began count here too, or a newcomer would have no rate.
        let recent = history.recentDays
        let repeatable = keys.union(awards.map(\.key)).filter {
            $0.day.map(recent.contains) ?? false
        }
        coinsPerDay =
            Double(repeatable.map(\.achievement.coins).reduce(0, +)) / Double(recent.count)

        let earned = Set(keys.map(\.achievement))
        let badges = [history.nextStreak(after: earned), history.nextMilestone(after: earned)]
        nextBadges = badges.compactMap(\.self).sorted { $0.daysAway < $1.daysAway }
    }

    /// Days before the person began count too.
    package func timesEarned(_ achievement: Achievement) -> Int { counts[achievement] ?? 0 }

    /// How many kinds of badge the person has.
    package var badgeCount: Int { counts.keys.count { $0 != .welcome } }

    /// When the coins will buy a reward. Nil where they do already, or not in years.
    package func day(ofReaching reward: Reward) -> Day? {
        let missing = Double(reward.coins - balance)
        guard missing > 0, missing <= coinsPerDay * Double(Self.longestWait) else { return nil }
        return today + Int((missing / coinsPerDay).rounded(.up))
    }
}

extension WalkHistory {
    /// Fewer where the data begins later. Today is among them once it has reached its goal.
    fileprivate var recentDays: ClosedRange<Day> {
        let last = self[today].earnedGoal ? today : today - 1
        let first = max(last - (Outlook.recentDays - 1), days.first?.day ?? last)
        return min(first, last)...last
    }

    fileprivate func nextStreak(after earned: Set<Achievement>) -> NextBadge? {
        let present = streak(on: today, where: \.earnedGoal)
        let length = Achievement.streakDays.first {
            $0 > present && !earned.contains(.streak(days: $0))
        }
        guard let length else { return nil }
        return NextBadge(
            achievement: .streak(days: length), way: .goalDays(length - present),
            progress: Double(present) / Double(length), daysAway: Double(length - present))
    }

    fileprivate func nextMilestone(after earned: Set<Achievement>) -> NextBadge? {
        let walked = days.map(\.measuredDistance).sum
        let kilometers = Achievement.milestoneKilometers.first {
            !walked.reaches(Double($0) * Meters.perKilometer)
                && !earned.contains(.milestone(kilometers: $0))
        }
        guard let kilometers else { return nil }
        let target = Double(kilometers) * Meters.perKilometer
        let perDay = days(in: recentDays).map(\.measuredDistance).sum / Double(recentDays.count)
        return NextBadge(
            achievement: .milestone(kilometers: kilometers), way: .meters(target - walked),
            progress: walked / target, daysAway: (target - walked) / perDay)
    }
}
