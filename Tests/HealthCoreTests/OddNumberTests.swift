import Fixtures
import Foundation
import HealthCore
import Testing
import Wording

struct OddNumberTests {
    private static let farWest = TimeZone(secondsFromGMT: -12 * 3600) ?? .gmt
    private static let farEast = TimeZone(secondsFromGMT: 14 * 3600) ?? .gmt

    @Test func `any number can be held within a range of whole ones`() {
        let numbers: [Double] = [.nan, -.infinity, -1e100, 2.9, 1e100, .infinity]
        #expect(numbers.map { Int($0, clampedTo: 1...4) } == [1, 1, 1, 2, 4, 4])
        #expect(Int(1e19, clampedTo: Int.min...Int.max) == .max)
    }

    @Test func `what is not a number can be written`() {
        #expect(Double.nan.fixed() == noValue)
        #expect(Double.nan.stopwatch == "0:00")
        #expect(Double.nan.hoursAndMinutes == "0 min")
    }

    @Test func `a pause may begin after the end of the calendar`() {
        let pause = Workout.Event("pause", at: Date.calendarRange.upperBound + 1)
        #expect(Workout(.walking, events: [pause]).pauses.allSatisfy { $0.isEmpty })
    }

    @Test(arguments: [(farWest, farEast), (farEast, farWest)])
    func `days stay in order when clocks jump by more than a day`(from: TimeZone, to: TimeZone)
        throws
    {
        let calendar = HealthCalendar(timeZone: from, changes: [mayDay: to])
        let hours = try Period.hour.edges(
            covering: calendar.span(of: mayDay - 3...mayDay + 3), in: calendar)
        #expect(hours == hours.sorted())
        for hour in hours {
            #expect(calendar.span(of: calendar.day(of: hour)).contains(hour))
        }
    }
}
