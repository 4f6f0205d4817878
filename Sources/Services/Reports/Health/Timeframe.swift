import Foundation
import GenkiStore

/// The stretch of days that a chart shows, and how it is cut.
package struct Timeframe: Sendable {
    package enum Length: String, CaseIterable, Sendable {
        case day, week, month, year, all
    }

    /// What the person chose. What they left out is filled in from the data.
    package struct Choice: Sendable {
        let length: Length
        let day: Day?

        package init(length: Length?, day: Day?) {
            self.length = length ?? .month
            self.day = day
        }
    }

    /// One sample with a wrong date must not make a chart of centuries.
    private static let mostYears = 100

    package let length: Length
    /// The day that the frame was asked for.
    package let day: Day
    package let days: ClosedRange<Day>

    /// - Parameter extent: The days that have data.
    package init(_ length: Length, around day: Day, extent: ClosedRange<Day>) {
        self.length = length
        self.day = day
        switch length {
        case .day: days = day...day
        case .week: days = day.week
        case .month: days = day.month
        case .year: days = day.year
        case .all:
            let first = max(extent.lowerBound, extent.upperBound.adding(years: -Self.mostYears))
            days = first.month.lowerBound...extent.upperBound.month.upperBound
        }
    }

    /// By default the frame lies around a type's latest data that is not in the future.
    package init(_ choice: Choice, of type: SampleType, in snapshot: Snapshot) throws {
        let calendar = try snapshot.calendar()
        let beforeTomorrow = SampleFilter.start(.less, snapshot.now + Seconds.perDay)
        var last = try snapshot.today()
        if let newest = try snapshot.samples(
            of: type, matching: beforeTomorrow, order: .newestFirst, limit: 1
        ).first {
            last = min(last, calendar.day(of: newest.end))
        }
        var first = last
        if let extent = try snapshot.extent(of: type) {
            first = min(first, calendar.day(of: extent.firstStart))
        }
        self.init(choice.length, around: choice.day ?? last, extent: first...last)
    }

    package var period: Period {
        switch length {
        case .day: .hour
        case .week, .month: .day
        case .year, .all: .month
        }
    }
}
