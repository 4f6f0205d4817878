import Foundation

/// One night's sleep, from 18:00 to 18:00, naps included. All times are seconds.
public struct Night: Hashable, Sendable {
    /// The day on which the night ends.
    public let day: Day
    /// Light sleep.
    public package(set) var core = 0.0
    /// Deep sleep.
    public package(set) var deep = 0.0
    /// REM sleep.
    public package(set) var rem = 0.0
    /// Sleep whose stage the source did not say.
    public package(set) var unspecified = 0.0
    /// Time awake between sleeps.
    public package(set) var awake = 0.0
    /// The time that any source marked as in bed.
    public package(set) var inBed = 0.0

    package init(day: Day) { self.day = day }

    /// All sleep, with each moment counted once.
    public var asleep: Double { core + deep + rem + unspecified }
}
