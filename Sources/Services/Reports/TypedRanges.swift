import Foundation
import GenkiStore

extension Snapshot {
    /// Reads the two ends of a range as people write them. A bare date at the end includes that day.
    package func span(from: String?, to: String?) throws -> (from: Date?, to: Date?) {
        let calendar = try calendar()
        let (first, last) = (
            try from.map { try calendar.moment($0, now: now) },
            try to.map { try calendar.moment($0, now: now, asEnd: true) }
        )
        if let first, let last, last < first {
            throw HealthError(
                .invalid, "The range ends (\(to ?? "")) before it starts (\(from ?? "")).")
        }
        return (first, last)
    }

    /// The samples that start in such a range.
    package func filter(from: String?, to: String?, source: String? = nil) throws -> SampleFilter {
        let span = try span(from: from, to: to)
        return [
            span.from.map { .start(.greaterOrEqual, $0) }, span.to.map { .start(.less, $0) },
            source.map(SampleFilter.source),
        ].compactMap { $0 }.reduce(.all, &&)
    }

    /// The days that such a range touches; nil for no range.
    package func days(from: String?, to: String?) throws -> ClosedRange<Day>? {
        let (span, calendar) = (try span(from: from, to: to), try calendar())
        guard span.from != nil || span.to != nil else { return nil }
        let first = calendar.day(of: span.from ?? Date.calendarRange.lowerBound)
        return
            first...max(first, calendar.day(of: (span.to ?? Date.calendarRange.upperBound) - 0.001))
    }
}
