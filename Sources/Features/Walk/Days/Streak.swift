import HealthCore

/// Goal days in a row. Where rest days are allowed, one day from Monday to Sunday may be missed; it
/// keeps the streak and adds nothing to it.
package struct Streak: Equatable, Sendable {
    /// The goal days, in order. There is at least one.
    private(set) var days: [Day]
    private let allowsRestDay: Bool
    private var latestRestDay: Day?

    package var count: Int { days.count }
    package var firstDay: Day { days[0] }
    package var lastDay: Day { days[count - 1] }

    /// - Parameter goalDays: In order.
    static func all(of goalDays: [Day], allowingRestDay: Bool) -> [Streak] {
        var streaks: [Streak] = []
        for day in goalDays {
            if streaks.last?.reaches(day) == true {
                streaks[streaks.count - 1].add(day)
            } else {
                streaks.append(Streak(days: [day], allowsRestDay: allowingRestDay))
            }
        }
        return streaks
    }

    /// Whether the streak still stands on the morning of a day.
    func reaches(_ day: Day) -> Bool {
        var weekOfLatestRest = latestRestDay?.monday
        for missed in stride(from: lastDay + 1, to: day, by: 1) {
            guard allowsRestDay, missed.monday != weekOfLatestRest else { return false }
            weekOfLatestRest = missed.monday
        }
        return true
    }

    private init(days: [Day], allowsRestDay: Bool) {
        self.days = days
        self.allowsRestDay = allowsRestDay
    }

    private mutating func add(_ day: Day) {
        if day > lastDay + 1 { latestRestDay = day - 1 }
        days.append(day)
    }
}
