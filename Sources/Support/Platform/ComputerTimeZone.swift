import Foundation
import HealthCore

extension Computer {
    /// The computer's time zone.
    ///
    /// Foundation reads `TZ` only as a plain name. The C library also knows a path, and a rule such
    /// as `JST-9`, but gives only offsets.
    package static var timeZone: TimeZone {
        guard let setting = environmentVariable("TZ")?.trimmingPrefix(":") else { return .current }
        return zone(named: String(setting)) ?? zoneWithOffsetsOfCLibrary()
    }

    private static func zone(named setting: String) -> TimeZone? {
        var name = setting
        if setting.hasPrefix("/") {
            let path = URL(filePath: setting).resolvingSymlinksInPath().path
            name = path.components(separatedBy: "zoneinfo/").last ?? path
        }
        // In a rule, UTC+5 is west of Greenwich, and Foundation would take it for east.
        let isRule = !name.contains("/") && name.contains { $0 == "+" || $0 == "-" }
        return isRule ? nil : TimeZone(identifier: name)
    }

    /// A fixed offset, or a zone that changes its clocks on the same days in the coming year.
    private static func zoneWithOffsetsOfCLibrary() -> TimeZone {
        tzset()
        let daysOfYear = 366
        let dates = (0..<daysOfYear).map { Date.now + Double($0) * Seconds.perDay }
        let offsets = dates.map(offsetOfCLibrary)
        let fixed = TimeZone(secondsFromGMT: offsets[0]) ?? .gmt
        if Set(offsets).count == 1 { return fixed }
        let zones = TimeZone.knownTimeZoneIdentifiers.lazy.compactMap(TimeZone.init(identifier:))
        return zones.first { dates.lazy.map($0.secondsFromGMT).elementsEqual(offsets) } ?? fixed
    }

    private static func offsetOfCLibrary(at date: Date) -> Int {
        var seconds = time_t(date.timeIntervalSince1970)
        var parts = tm()
        localtime_r(&seconds, &parts)
        return parts.tm_gmtoff
    }
}
