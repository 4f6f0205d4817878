import Foundation
import GenkiStore
import Wording

/// The two ends of a range as a person writes them. A bare date at the end includes that day.
package struct TypedRange: Sendable {
    /// The moments that a range means. Nil is open.
    struct Bounds {
        var start: Date?
        var end: Date?
    }

    private let from: String?
    private let to: String?

    package init(from: String? = nil, to: String? = nil) {
        self.from = from
        self.to = to
    }

    package var isOpen: Bool { from == nil && to == nil }

    /// The samples that start in the range.
    package func filter(in snapshot: Snapshot) throws -> SampleFilter {
        let bounds = try bounds(in: snapshot)
        var filter = SampleFilter.all
        if let start = bounds.start {
            filter = filter && .start(.greaterOrEqual, start)
        }
        if let end = bounds.end {
            filter = filter && .start(.less, end)
        }
        return filter
    }

    /// The days that the range touches; nil where it is open at both ends.
    func days(in snapshot: Snapshot) throws -> ClosedRange<Day>? {
        guard !isOpen else { return nil }
        let bounds = try bounds(in: snapshot)
        let calendar = try snapshot.calendar()
        let start = bounds.start ?? Date.calendarRange.lowerBound
        let end = bounds.end ?? Date.calendarRange.upperBound
        let firstDay = calendar.day(of: start)
        return firstDay...max(firstDay, calendar.day(of: end.justBefore))
    }

    func bounds(in snapshot: Snapshot) throws -> Bounds {
        let calendar = try snapshot.calendar()
        var bounds = Bounds()
        if let from {
            bounds.start = try calendar.bound(from, now: snapshot.now)
        }
        if let to {
            let end = try calendar.bound(to, now: snapshot.now, asEnd: true)
            if let from, let start = bounds.start, end < start {
                throw HealthError(.invalid, "The range ends (\(to)) before it starts (\(from)).")
            }
            bounds.end = end
        }
        return bounds
    }
}
