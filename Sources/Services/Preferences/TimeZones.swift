import Foundation
import GenkiStore

extension Transaction {
    /// Sets the home zone, or with a day the zone from that day on. No zone removes that day's
    /// change.
    package func setTimeZone(_ zone: TimeZone?, from day: Day?) throws {
        var calendar = try calendar()
        if let day {
            calendar.changes[day] = zone
        } else if let zone {
            calendar.timeZone = zone
        }
        try setCalendar(calendar)
    }
}
