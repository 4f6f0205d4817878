import Caffeine
import Foundation
import HealthCore
import Reports

extension Page {
    static var day: Page {
        Page(
            routes: [
                .report("/day") {
                    DayPage(report: try DayReport(on: $0.request.given("on"), from: $1))
                },
                .report("/day/{date}") {
                    DayPage(report: try DayReport(on: $0.argument, from: $1))
                },
            ],
            specimens: [
                Specimen("day") { try DayPage(report: Fakes.day(FakeMeasures.oddDay)) },
                Specimen("day-empty") { try DayPage(report: Fakes.day(Fakes.today + 1)) },
            ])
    }

}

extension Fakes {
    fileprivate static func day(_ day: Day) throws -> DayReport {
        let span = HealthCalendar.utc.span(of: day)
        let hours = (0..<24).map { number in
            let start = span.lowerBound + Double(number) * Seconds.perHour
            let bustle = max(0, sin(Double(number - 7) / 5))
            var hour = DayTimeline.Hour(start..<start + Seconds.perHour)
            hour.steps = 700 * bustle * wave(day + number)
            hour.usualSteps = 600 * bustle
            hour.pulseRange = 52 + 15 * bustle...60 + 35 * bustle * wave(day + number)
            hour.usualPulse = 55 + 22 * bustle
            return hour
        }
        let coffee = Dose(.smallCoffee, at: span.lowerBound + 8 * Seconds.perHour)
        let timeline = DayTimeline(
            span: span, hours: hours, sleep: stages(to: day), drinks: [coffee])
        return try DayReport(day, timeline: timeline, from: FakeMeasures())
    }
}
