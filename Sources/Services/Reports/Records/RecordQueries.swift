import Foundation
import GenkiStore
import JSONText
import Wording

extension Snapshot {
    /// Oldest first, and those without a date before all others.
    package func recordListing<Entry: RecordEntry>(
        of _: Entry.Type, in range: TypedRange = TypedRange()
    ) throws -> Listing<Entry> {
        Listing(try entries(on: range.days(in: self)), calendar: try calendar())
    }

    /// - Parameters:
    ///   - kind: Nil for all.
    ///   - words: A part of the name, or a LOINC code.
    package func clinicalListing(kind: String?, named words: String?, in range: TypedRange) throws
        -> Listing<ClinicalEntry>
    {
        var listing = try recordListing(of: ClinicalEntry.self, in: range)
        if let kind { listing.rows.removeAll { $0.record.kind.rawValue != kind } }
        if let words {
            listing.rows = listing.rows.filter { entry in
                entry.record.code == words || entry.record.name.folded.contains(words.folded)
            }
        }
        return listing
    }

    package func hasRecords() throws -> Bool {
        try SampleType.records.contains { try !samples(of: $0, limit: 1).isEmpty }
    }

    /// One record, with its attachment.
    package func entry<Entry: RecordEntry>(_: Entry.Type, withID id: UUID) throws -> Entry {
        guard let entry = try sample(id).map(withAttachment).flatMap(Entry.init) else {
            throw HealthError(.notFound, "There is no such record with the UUID \(id.text).")
        }
        return entry
    }

    /// - Parameter days: Nil for all, also those without a date.
    func entries<Entry: RecordEntry>(on days: ClosedRange<Day>?) throws -> [Entry] {
        try records(of: Entry.types, on: days).compactMap(Entry.init)
    }

    func records(of types: [SampleType], on days: ClosedRange<Day>?) throws -> [Sample] {
        let calendar = try calendar()
        var filter = SampleFilter.all
        if let days {
            // A record that names only its day starts at noon UTC, which may be another day here.
            let span = calendar.span(of: days)
            filter = .starting(
                in: span.lowerBound - Seconds.perDay..<span.upperBound + Seconds.perDay)
        }
        let found = try types.flatMap { try samples(of: $0, matching: filter) }.filter { sample in
            guard let days else { return true }
            let day = sample.recordDay(in: calendar) ?? HealthCalendar.utc.day(of: sample.start)
            return !sample.isUndated && days.contains(day)
        }
        // Samples are large, so only their numbers are moved about.
        let places = found.map(\.placeInTime)
        return found.indices.sorted { places[$0] < places[$1] }.map { found[$0] }
    }

    /// The days that a diary shows: those that were asked for, or up to a year to its latest entry.
    func diaryDays(in range: TypedRange, of types: [SampleType]) throws -> ClosedRange<Day> {
        let source = try StoredMeasures(self)
        let starts = try types.compactMap { try samples(of: $0, limit: 1).first?.start }
        let first = starts.min().map(source.calendar.day)
        guard let asked = try range.days(in: self) else {
            let last = try types.compactMap(lastDay).max() ?? source.today
            // A few entries are shown in a month, and do not fill the whole width.
            let wanted = min(first ?? last, last.adding(months: -1))
            return max(wanted, last.adding(years: -1) + 1)...last
        }
        let days = source.closingEnds(of: asked, firstWithData: first)
        return days.overlaps(source.allDays)
            ? days.clamped(to: source.allDays) : days.lowerBound.month
    }
}

extension Sample {
    fileprivate var isUndated: Bool { clinicalRecord?.dating == ClinicalRecord.Dating.none }
    fileprivate var placeInTime: Date { isUndated ? .distantPast : start }

    /// A record of any kind, in short.
    var recordJSON: JSON {
        ["uuid": id.text, "type": type.identifier, "text": valueText, "source": source.name]
    }
}

extension ECGEntry {
    package func jsonWithVoltages(in calendar: HealthCalendar) -> JSON {
        json(in: calendar).appending(["microvolts": microvolts])
    }
}
