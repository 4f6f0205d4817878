import DemoData
import Fixtures
import Foundation
import HealthCore
import Testing
import Wording

struct TimeTests {
    @Test func `days agree with Foundation's calendar`() {
        var gregorian = Calendar(identifier: .gregorian)
        gregorian.timeZone = .gmt
        for number in stride(from: -100_000, to: 200_000, by: 211) {
            let day = Day(number: number)
            let parts = gregorian.dateComponents(
                [.year, .month, .day],
                from: Date(timeIntervalSince1970: Double(number) * Seconds.perDay)
            )
            #expect(
                [day.components.year, day.components.month, day.components.day] == [
                    parts.year, parts.month, parts.day,
                ]
                    && Day(day.description) == day)
        }
        #expect(Day("2023-02-29") == nil)
    }

    @Test(arguments: [
        "2024-02-06 14:30:00 -0800", "2024-02-06 2:30:00\u{202F}PM -0800",
        "2024-02-06 2:30:00 pm -08:00",
        "20240206143000-0800", "2024-02-06T22:30:00.000Z",
    ])
    func `every spelling is the same moment`(text: String) {
        #expect(Timestamp(text)?.date == Date(timeIntervalSince1970: 1_707_258_600))
    }

    @Test(arguments: ["", "2024-13-01", "2024-02-06 25:00", "06/02/2024", "2024-02-06 10:00 +9900"])
    func `what is no moment is refused`(text: String) { #expect(Timestamp(text) == nil) }

    @Test func `a moment with a fraction is written so that it reads back exactly`() {
        var random = SeededGenerator(seed: 1)
        for date in (0..<200).map({ _ in Date(seconds: .random(in: 5e8...9e8, using: &random)) }) {
            #expect(Timestamp(tokyo.isoText(date))?.date == date)
        }
    }

    @Test func `days that begin at 03:00 keep that time across daylight saving`() throws {
        let span = at("2026-03-07 04:00", in: newYork)..<at("2026-03-09", in: newYork)
        let edges = try Period.day.anchored(at: at("2020-01-06 03:00", in: newYork)).edges(
            covering: span, in: newYork)
        #expect(
            edges.map(newYork.shortText) == [
                "2026-03-07 03:00", "2026-03-08 03:00", "2026-03-09 03:00",
            ])
        #expect(edges[1].timeIntervalSince(edges[0]) == 23 * 3600)
    }

    @Test func `months from the 31st fall back to a month's last day`() throws {
        let edges = try Period.month.anchored(at: at("2024-01-31")).edges(
            covering: at("2024-02-01")..<at("2024-03-15"), in: tokyo)
        #expect(
            edges.map { tokyo.day(of: $0).description } == [
                "2024-01-31", "2024-02-29", "2024-03-31",
            ])
    }

    @Test func `every moment is in its own day's span, across changes of zone`() {
        let calendar = HealthCalendar(
            timeZone: tokyo.timeZone,
            changes: [mayDay + 1: newYork.timeZone, mayDay + 3: tokyo.timeZone])
        for moment in (0..<200).map({ at("00:00") + Double($0) * 2000 }) {
            #expect(calendar.span(of: calendar.day(of: moment)).contains(moment))
        }
        #expect(
            calendar.start(of: mayDay + 1).timeIntervalSince(calendar.start(of: mayDay)) == 37
                * 3600)
    }

    @Test func `too many intervals are refused`() {
        #expect(throws: HealthError.self) {
            try Period.minutes(1).edges(covering: .distantPast..<at("00:00"), in: tokyo)
        }
    }

    @Test func `a bare date at the end of a range includes its day`() throws {
        #expect(try tokyo.moment("yesterday", now: at("12:00"), asEnd: true) == at("00:00"))
        #expect(try tokyo.moment("7d", now: at("12:00")) == at("2024-04-24"))
    }
}
