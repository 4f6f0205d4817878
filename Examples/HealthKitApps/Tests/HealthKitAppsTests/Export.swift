import Foundation

enum Export {
    static let file = Bundle.module.url(forResource: "export", withExtension: "xml")!
    /// When it was made: Wednesday, 4 March 2026, at 18:00 in Tokyo.
    static let date = Date(timeIntervalSince1970: 1_772_614_800)

    static var calendar: Calendar {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = TimeZone(identifier: "Asia/Tokyo")!
        return calendar
    }
}
