import Foundation
import HealthCore

/// The time zone that a sample says it was recorded in.
private struct RecordedZone {
    let day: Day
    let moment: Date
    let name: String
}

extension Snapshot {
    /// A zone is suggested once this many days with a recorded zone name it in a row.
    private static let daysToSuggestZone = 3

    /// Changes of time zone that the samples' metadata points to and the store's calendar lacks.
    package func suggestedZoneChanges() throws -> [Day: TimeZone] {
        var calendar = try lookups.calendar()
        let recorded = try recordedZones(in: calendar)
        var suggestions: [Day: TimeZone] = [:]
        for (index, first) in recorded.enumerated() {
            let streak = recorded[index...].prefix(Self.daysToSuggestZone)
            guard streak.count(where: { $0.name == first.name }) == Self.daysToSuggestZone,
                let zone = TimeZone(identifier: first.name)
            else { continue }
            let calendarOffset = calendar.zone(on: first.day).secondsFromGMT(for: first.moment)
            guard zone.secondsFromGMT(for: first.moment) != calendarOffset else { continue }
            suggestions[first.day] = zone
            // Later days are compared with the calendar as it would be after this change.
            calendar.changes[first.day] = zone
        }
        return suggestions
    }

    /// One zone for each day on which sleep or a workout names any, in order.
    private func recordedZones(in calendar: HealthCalendar) throws -> [RecordedZone] {
        var byDay: [Day: RecordedZone] = [:]
        for type in try [SampleType.sleepAnalysis, .workout].compactMap(storedType) {
            try forEachRow(of: type, matching: .hasMetadata(MetadataKey.timeZone)) { row in
                guard let zone = try metadata(of: row)[MetadataKey.timeZone] else { return true }
                let start = Date(seconds: row.start)
                let day = calendar.day(of: start)
                byDay[day] = RecordedZone(day: day, moment: start, name: zone.description)
                return true
            }
        }
        return byDay.values.sorted { $0.day < $1.day }
    }
}
