import Foundation
import HealthCore

/// The stretch of days that a chart shows, and how it is cut.
struct Timeframe: Sendable {
    enum Length: String, CaseIterable, Sendable {
        case day, week, month, year, all

        var title: String {
            [.day: say("Day"), .week: say("Week"), .month: say("Month"), .year: say("Year")][self]
                ?? say("All")
        }
    }

    let length: Length
    /// The day that the frame was asked for.
    let day: Day
    let days: ClosedRange<Day>

    /// - Parameter extent: The days that have data.
    init(_ length: Length, around day: Day, extent: ClosedRange<Day>) {
        (self.length, self.day) = (length, day)
        switch length {
        case .day: days = day...day
        case .week: days = day.monday...day.monday + 6
        case .month: days = day.firstOfMonth...day.firstOfMonth.adding(months: 1) - 1
        case .year: days = day.firstOfYear...day.firstOfYear.adding(months: 12) - 1
        case .all:
            days =
                max(extent.lowerBound, extent.upperBound.adding(months: -1200))
                .firstOfMonth...extent.upperBound
                .firstOfMonth.adding(months: 1) - 1
        }
    }

    var period: Period {
        length == .day ? .hour : length == .week || length == .month ? .day : .month
    }

    var title: String {
        switch length {
        case .day: Words.date(day)
        case .week: "\(Words.dayAndMonth(days.lowerBound)) – \(Words.date(days.upperBound))"
        case .month: Words.monthAndYear(day)
        case .year: String(day.components.year)
        case .all: "\(days.lowerBound.components.year) – \(days.upperBound.components.year)"
        }
    }

    /// The short name of the interval that starts at a moment.
    func label(_ start: Date) -> String {
        let day = Environment.current.calendar.day(of: start)
        return switch length {
        case .day: Words.clock(start)
        case .week: Words.weekday(day)
        case .month: String(day.components.day)
        case .year: Words.month(day)
        case .all: Words.monthAndYear(day)
        }
    }

    @MainActor @HTML func controls(
        _ lengths: [Length] = Length.allCases, link: (Length, Day) -> Link
    ) -> Markup {
        Tag.div.controls {
            Tag.nav.tabs.set("aria-label", say("Range"))() {
                for each in lengths {
                    Tag.a.link(to: link(each, day)).set(
                        "aria-current", each == length ? "true" : nil)(each.title)
                }
            }
            Tag.div.pager {
                if length != .all {
                    Tag.a.link(to: link(length, days.lowerBound - 1)).set(
                        "aria-label", say("Earlier"))("‹")
                }
                Tag.b(title)
                if length != .all {
                    Tag.a.link(to: link(length, days.upperBound + 1)).set(
                        "aria-label", say("Later"))("›")
                }
            }
        }
    }
}
