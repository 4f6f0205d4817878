/// A day's activity rings, as the Watch closed them.
public struct ActivitySummary: Hashable, Sendable {
    /// How far one ring got.
    public struct Ring: Hashable, Sendable {
        /// What was done.
        public let value: Double
        /// What closes the ring.
        public let goal: Double

        package init(value: Double, goal: Double) {
            self.value = value
            self.goal = goal
        }
    }

    /// The day on the person's calendar.
    public let day: Day
    /// Active energy, in kilocalories.
    public package(set) var activeEnergy: Ring?
    /// Minutes of movement, for people whose Move ring counts time.
    public package(set) var moveTime: Ring?
    /// Minutes of exercise.
    public package(set) var exerciseTime: Ring?
    /// Hours in which the person stood.
    public package(set) var standHours: Ring?

    package init(day: Day) { self.day = day }
}
