import Foundation
import HealthCore

/// The period that Health Auto Export's points are totals for. Its cases go from short to long.
enum Grouping: Comparable, CaseIterable {
    case second
    case minute
    case hour
    case day

    var seconds: Int {
        switch self {
        case .second: 1
        case .minute: Int(Seconds.perMinute)
        case .hour: Int(Seconds.perHour)
        case .day: Int(Seconds.perDay)
        }
    }

    /// The period that a header names, if it does. Throws for totals of weeks or longer.
    init?(header: String?, spacings: [PointSpacing], file: String) throws {
        let word = header?.lowercased() ?? ""
        if let named = Self.named(word) {
            self = named
            return
        }
        let isNamedLonger = ["week", "month", "year"].contains(where: word.hasPrefix)
        let telling = spacings.filter(\.isTelling)
        let looksLonger = !telling.isEmpty && telling.allSatisfy(\.looksLongerThanDays)
        guard !isNamedLonger, !looksLonger else {
            throw HealthError.refusing(
                file,
                """
                has totals for weeks or longer, which cannot be split into days. In Health Auto \
                Export, set Time Grouping to days, hours or minutes. Nothing was changed
                """)
        }
        return nil
    }

    var remarkOnGuess: String {
        """
        it has too few points to be sure of their period, so each was taken as the total for one \
        \(self)
        """
    }

    /// A day may have 23 or 25 hours. The next day's point tells, or else the store's calendar
    /// where the phone shares it.
    func end(from start: Date, on day: Day, nextMidnight: Date?, in calendar: HealthCalendar)
        -> Date
    {
        let usualEnd = start + Double(seconds)
        guard self == .day else { return usualEnd }
        if let nextMidnight, abs(nextMidnight.timeIntervalSince(usualEnd)) <= Seconds.perHour {
            return nextMidnight
        }
        return calendar.start(of: day) == start ? calendar.start(of: day + 1) : usualEnd
    }

    private static func named(_ word: String) -> Grouping? {
        word == "daily" ? .day : allCases.first { word.hasPrefix("\($0)") }
    }
}
