import Foundation
import HealthCore

/// A moment as a phone or a spreadsheet in any language writes it, such as
/// `2024-05-01 下午2:30:00 +0800`, `2 févr. 2025, 16:37` or `6/1/21 0:00`.
struct WrittenDate {
    /// Of a date such as `6/1/2021`.
    enum Order {
        case dayFirst, monthFirst
    }

    /// Thai phones count years from 543 BC.
    private static let buddhistYears = 2500...2699
    private static let buddhistEra = 543
    private static let buddhistDays =
        Day(
            year: buddhistYears.lowerBound, month: 1, day: 1)..<Day(
            year: buddhistYears.upperBound + 1, month: 1, day: 1)

    let stamp: Timestamp
    private(set) var hadBuddhistYear = false
    private(set) var hadShortYear = false

    /// Nil also where the date could be read in two ways.
    init?(_ text: String) {
        self.init(text) { nil }
    }

    /// - Parameter order: Is asked only where the date could be read in two ways.
    init?(_ text: String, order: () throws -> Order?) rethrows {
        if let stamp = Timestamp(text), !Self.isBuddhist(stamp) {
            self.stamp = stamp
            return
        }
        guard let parts = DateParts(text), var date = try parts.date(order: order) else {
            return nil
        }
        if Self.buddhistYears.contains(date.year) {
            date.year -= Self.buddhistEra
            hadBuddhistYear = true
        }
        hadShortYear = parts.hasShortYear
        guard let stamp = Timestamp("\(date.year)-\(date.month)-\(date.day) \(parts.timeText)")
        else { return nil }
        self.stamp = stamp
    }

    /// Nil for a date that takes any assumption to read.
    static func plainStamp(_ text: Bytes) -> Timestamp? {
        guard let stamp = Timestamp(text), !isBuddhist(stamp) else { return nil }
        return stamp
    }

    private static func isBuddhist(_ stamp: Timestamp) -> Bool {
        buddhistDays.contains(stamp.day)
    }

    static let buddhistRemark =
        "its years were taken for those of the Buddhist calendar, in which 2568 is 2025"
}
