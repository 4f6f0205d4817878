import Foundation
import HealthCore

extension Snapshot {
    /// Changes of time zone that the samples' metadata points to and the store's calendar lacks.
    ///
    /// Sleep and workouts name the zone they were recorded in. A change is suggested where three days in a row with such
    /// samples name a zone whose clocks differ from the calendar's.
    package func suggestedZoneChanges() throws -> [Day: TimeZone] {
        var calendar = try catalog.calendar()
        var names: [Day: (start: Date, zone: String)] = [:]
        for type in try [SampleType.sleepAnalysis, .workout].compactMap(stored) {
            try forEachRow(of: type, matching: .hasMetadata(MetadataKey.timeZone)) { row in
                let start = Date(seconds: row.start)
                if let zone = try metadata(of: row)[MetadataKey.timeZone] {
                    names[calendar.day(of: start)] = (start, zone.description)
                }
                return true
            }
        }
        let days = names.sorted { $0.key < $1.key }
        var suggestions: [Day: TimeZone] = [:]
        for (index, (day, seen)) in days.dropLast(2).enumerated()
        where days[index...index + 2].allSatisfy({ $0.value.zone == seen.zone }) {
            guard let zone = TimeZone(identifier: seen.zone),
                zone.secondsFromGMT(for: seen.start)
                    != calendar.zone(on: day).secondsFromGMT(for: seen.start)
            else { continue }
            (calendar.changes[day], suggestions[day]) = (zone, zone)
        }
        return suggestions
    }
}
