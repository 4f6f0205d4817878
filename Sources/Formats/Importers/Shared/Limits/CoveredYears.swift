import Foundation
import HealthCore

/// Counts the years that samples touch. The store works out each of their days at once, and a few
/// bytes can ask for centuries.
package struct CoveredYears {
    /// Room for the longest sample, and a life besides.
    private static let limit = 300
    private static let yearLength = 365 * Seconds.perDay

    private var years: Set<Int> = []
    /// Samples come in runs, so most lie in the year of the one before.
    private var latest = 0.0..<0.0

    package init() {}

    /// Takes the times of a sample, in seconds. Those outside the calendar are left to validation.
    package mutating func add(start: Double, end: Double) throws {
        if latest.contains(start), latest.contains(end) { return }
        guard Date.calendarSeconds.contains(start), Date.calendarSeconds.contains(end) else {
            return
        }
        let first = (start / Self.yearLength).rounded(.down)
        let last = (end / Self.yearLength).rounded(.down)
        years.formUnion(Int(first)...Int(max(first, last)))
        guard years.count <= Self.limit else {
            throw HealthError(.invalid, "The samples cover more than \(Self.limit) years.")
        }
        latest = last * Self.yearLength..<(last + 1) * Self.yearLength
    }
}
