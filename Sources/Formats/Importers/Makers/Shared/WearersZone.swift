import Foundation
import HealthCore

/// Finds the zone of a download's dates, and of its times that name none.
struct WearersZone {
    /// One for each set of rules that many people live by. Of all zones, a rare one that had the
    /// same offsets could come first, and have other rules in other years.
    private static let commonZones = [
        "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles",
        "America/Halifax", "America/Anchorage", "America/Phoenix", "America/Sao_Paulo",
        "America/Bogota", "America/Mexico_City", "America/Santiago", "Pacific/Honolulu",
        "Europe/London", "Europe/Berlin", "Europe/Athens", "Europe/Moscow", "Africa/Lagos",
        "Africa/Johannesburg", "Asia/Dubai", "Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok",
        "Asia/Shanghai", "Asia/Tokyo", "Australia/Brisbane", "Australia/Adelaide",
        "Australia/Sydney", "Pacific/Auckland",
    ]
    private static let mostDays = 4000

    /// The one that the download names.
    var named: TimeZone?
    /// Seconds east of UTC.
    private var offsetsByDay: [Day: (seconds: Int, date: Date)] = [:]

    mutating func note(offset: Int, at date: Date) {
        guard offsetsByDay.count < Self.mostDays, Date.calendarRange.contains(date) else { return }
        offsetsByDay[HealthCalendar.utc.day(of: date)] = (offset, date)
    }

    /// The one that was named, or else that had the most of the offsets. Nil where nothing tells.
    /// - Parameter own: The store's, which wins a tie.
    func likeliest(beside own: TimeZone) -> TimeZone? {
        if let named { return named }
        guard let latest = offsetsByDay.max(by: { $0.key < $1.key })?.value else { return nil }
        let others =
            Self.commonZones.map(TimeZone.init(identifier:)) + [
                TimeZone(secondsFromGMT: latest.seconds)
            ]
        let zones = [own] + others.compactMap(\.self)
        let fits = zones.map { zone in
            offsetsByDay.values.count { zone.secondsFromGMT(for: $0.date) == $0.seconds }
        }
        return fits.max().flatMap(fits.firstIndex).map { zones[$0] }
    }
}
