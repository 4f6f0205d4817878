import HealthCore

/// What the person has chosen, and what they have been shown.
package struct WalkSettings: Equatable, Sendable {
    package var goals = Goals()
    /// What was earned under these stays earned.
    package var formerGoals: [Goals] = []
    /// The day on which the person began. Earlier days pay only the welcome gift. Nil where all
    /// history is paid, as it is for those who began before there was a gift.
    package var firstDay: Day?
    /// Whether one missed day in each week keeps the streak.
    package var allowsRestDay = false
    /// What was earned with rest days stays earned when they are turned off.
    package var hasAllowedRestDay = false
    /// The counts as the person set them. `menuProgress` scales them.
    package var menu = StrengthMenu.standard
    package var menuProgress = MenuProgress()
    /// The last day whose goal was celebrated.
    package var celebratedDay: Day?
    /// The last day whose menu was offered.
    package var offeredDay: Day?
    /// The last ledger entry that was announced.
    package var announcedEntry = 0
    /// The record's `recounts` when coins were last paid.
    package var recountsWhenPaid = 0

    /// What other devices call this one; nil until it has met any.
    package var device: String?
    /// The settings and rewards above, as other devices get them.
    package var choices = Choices()

    package init() {}

    /// - Parameter day: Nil for all time.
    mutating func setGoal(_ meters: Double, from day: Day?, today: Day) throws {
        if !goals.isChosen {
            firstDay = today
        } else if !formerGoals.contains(goals) {
            formerGoals.append(goals)
        }
        try goals.set(meters, from: day)
    }

    mutating func allowRestDay(_ isAllowed: Bool) {
        allowsRestDay = isAllowed
        hasAllowedRestDay = hasAllowedRestDay || isAllowed
    }

    /// Whether an award is for a day before the person began.
    func predates(_ award: Award) -> Bool { award.day < firstDay ?? award.day }
}
