import Foundation
import HealthCore

extension Snapshot {
    /// How far the search for samples jumps ahead from each one that it finds.
    private static let occupiedSpanLength = 30 * Seconds.perDay

    /// A day's total from another zone may count on a date that its period does not touch.
    func daysThatMayHaveData(of type: StoredType, in calendar: HealthCalendar) throws
        -> [ClosedRange<Day>]
    {
        try calendar.dayRanges(touching: occupiedSpans(of: type), margin: reachOfSamples(of: type))
    }

    /// Stretches of time that hold all of a type's live samples, without the empty months between.
    func occupiedSpans(of type: StoredType) throws -> [ClosedRange<Double>] {
        try flushPendingRows()
        let selectLong: SQL = """
            SELECT start, start + duration FROM \(LongSamples.of(type)) AND \(SampleRow.isLive)
            """
        var spans = try connection.all(selectLong) { row in
            let start = row.real(0)
            let end = row.real(1)
            return start...max(start, end)
        }
        var searchedUntil = -Double.infinity
        while let start = try firstLiveStart(of: type, after: searchedUntil) {
            searchedUntil = start + Self.occupiedSpanLength
            // A short sample that starts at the very end goes on a little longer.
            spans.append(start...searchedUntil + LongSamples.threshold)
        }
        return spans
    }

    func firstLiveStart(of type: StoredType, after moment: Double) throws -> Double? {
        let select: SQL = """
            SELECT start FROM sample
            WHERE type = \(type.id) AND start > \(moment) AND \(SampleRow.isLive) LIMIT 1
            """
        return try connection.first(select) { $0.real(0) }
    }
}

extension HealthCalendar {
    /// The days that some spans touch, as ranges that are in order and do not touch each other.
    /// - Parameter margin: Seconds by which each span is widened at both ends.
    func dayRanges(touching spans: [ClosedRange<Double>], margin: Double = 0) -> [ClosedRange<Day>]
    {
        var ranges: [ClosedRange<Day>] = []
        for span in spans.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            let first = day(of: Date(seconds: span.lowerBound - margin))
            let last = day(of: Date(seconds: span.upperBound + margin))
            if let previous = ranges.last, first <= previous.upperBound + 1 {
                ranges[ranges.count - 1] = previous.lowerBound...max(previous.upperBound, last)
            } else {
                ranges.append(first...max(first, last))
            }
        }
        return ranges
    }

    /// The start of each day, and the end of the last.
    func dayEdges(of days: ClosedRange<Day>) -> [Double] {
        (days.lowerBound...days.upperBound + 1).map { start(of: $0).seconds }
    }
}
