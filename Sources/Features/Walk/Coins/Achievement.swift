import HealthCore
import Wording

/// Something that earns coins.
package enum Achievement: Hashable, Sendable {
    case goal
    /// The goal on all seven days from Monday to Sunday.
    case perfectWeek
    case streak(days: Int)
    case milestone(kilometers: Int)
    /// A day longer than every one before it.
    case record
    case strengthMenu
    /// An effort that beats every one before it.
    case best(Gait, EffortDistance)
    /// For all the days before the person began. It pays what they would have, up to its coins.
    case welcome

    private static let coinsByStreakDays = [3: 15, 7: 50, 14: 100, 30: 300, 100: 1000, 365: 5000]
    /// The last is once around the Earth.
    private static let coinsByKilometers = [
        50: 50, 100: 100, 250: 150, 500: 200, 1000: 300, 2500: 500, 5000: 750, 10_000: 1000,
        20_000: 2000, 40_075: 5000,
    ]
    static let streakDays = coinsByStreakDays.keys.sorted()
    static let milestoneKilometers = coinsByKilometers.keys.sorted()

    package static let all: [Achievement] =
        [.goal, .perfectWeek, .record, .strengthMenu] + streakDays.map(streak)
        + milestoneKilometers.map(milestone) + bests + [.welcome]

    private static let bests = Gait.allCases.flatMap { gait in
        EffortDistance.allCases.map { Achievement.best(gait, $0) }
    }

    private static let byName = Dictionary(uniqueKeysWithValues: all.map { ($0.name, $0) })

    package init?(name: String) {
        guard let known = Self.byName[name] else { return nil }
        self = known
    }

    /// What the ledger calls it.
    package var name: String {
        switch self {
        case .goal: "goal"
        case .perfectWeek: "perfectWeek"
        case .streak(let days): "streak\(days)"
        case .milestone(let kilometers): "lifetime\(kilometers)"
        case .record: "record"
        case .strengthMenu: "strengthMenu"
        case .best(let gait, let distance): gait.rawValue + distance.rawValue.uppercasingFirst
        case .welcome: "welcome"
        }
    }

    package var title: String {
        switch self {
        case .goal: "Daily goal"
        case .perfectWeek: "Perfect week"
        case .streak(let days): "\(days)-day streak"
        case .milestone(let kilometers): "\(kilometers.grouped) km in all"
        case .record: "Longest day yet"
        case .strengthMenu: "Strength menu"
        case .best(.walking, let distance): "Fastest \(distance.title.lowercased()) walk"
        case .best(.running, let distance): "Fastest \(distance.title.lowercased()) run"
        case .welcome: "Welcome gift"
        }
    }

    package var coins: Int {
        switch self {
        case .goal: 10
        case .perfectWeek: 30
        case .streak(let days): Self.coinsByStreakDays[days] ?? 0
        case .milestone(let kilometers): Self.coinsByKilometers[kilometers] ?? 0
        case .record: 25
        case .strengthMenu: 5
        case .best: 15
        case .welcome: 300
        }
    }

    /// Older data can move the day on which a streak or a milestone was reached, so these are paid
    /// once, whatever the day.
    package var isPaidOnce: Bool {
        switch self {
        case .streak, .milestone, .welcome: true
        default: false
        }
    }
}
