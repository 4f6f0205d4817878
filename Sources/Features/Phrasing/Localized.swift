import Foundation
import HealthCore
import Wording

/// Numbers, times and dates as the audience's language writes them.
package enum Localized {
    /// From this many metres on, a distance has no decimals.
    private static let longDistance = 1000 * Meters.perKilometer

    private static var audience: Audience { .current }

    package static func distance(_ meters: Double?, decimals: Int = 1) -> String {
        guard let meters else { return noValue }
        return audience.unit.distanceText(
            meters, decimals: meters >= longDistance ? 0 : decimals)
    }

    package static func duration(_ seconds: TimeInterval?) -> String {
        guard let time = seconds?.roundedToMinutes else { return noValue }
        guard time.hours > 0 else { return say("\(String(time.minutes)) min") }
        return say("\(time.hours.grouped) h \(time.minutes.padded(to: 2)) min")
    }

    package static func days(_ count: Int) -> String {
        say(count, one: "1 day", many: "\(count.grouped) days")
    }

    package static func nights(_ count: Int) -> String {
        say(count, one: "1 night", many: "\(count.grouped) nights")
    }

    package static func samples(_ count: Int) -> String {
        say(count, one: "1 sample", many: "\(count.grouped) samples")
    }

    package static func coins(_ count: Int) -> String {
        say(count, one: "1 coin", many: "\(count.grouped) coins")
    }

    package static func speed(_ metersPerSecond: Double) -> String {
        audience.unit.speedText(metersPerSecond)
    }

    /// "11:54/km".
    package static func pace(meters: Double, in seconds: TimeInterval) -> String {
        guard meters > 0, seconds > 0 else { return noValue }
        return "\((seconds / audience.unit.length(meters)).stopwatch)/\(audience.unit.symbol)"
    }

    /// A sample's content, such as "628 m" or "Asleep deep".
    package static func value(of sample: Sample) -> String {
        if case .category(let value) = sample.content, value.name == "notApplicable" {
            return duration(sample.duration)
        }
        return say(name: sample.valueText)
    }

    package static func weekday(_ day: Day) -> String { text(day, as: style.weekday()) }
    package static func month(_ day: Day) -> String { text(day, as: style.month()) }
    package static func monthAndYear(_ day: Day) -> String { text(day, as: style.month().year()) }
    package static func dayAndMonth(_ day: Day) -> String { text(day, as: style.day().month()) }
    package static func date(_ day: Day) -> String { text(day, as: style.day().month().year()) }

    /// "29 Apr – 5 May 2024", with both years where they differ.
    package static func span(_ days: ClosedRange<Day>) -> String {
        let isOneYear = days.lowerBound.year.contains(days.upperBound)
        let first =
            isOneYear && audience.language == .english
            ? dayAndMonth(days.lowerBound) : date(days.lowerBound)
        return "\(first) – \(date(days.upperBound))"
    }

    /// "Fri, 25 Dec 2026", or "2026年12月25日（金）".
    package static func fullDate(_ day: Day) -> String {
        switch audience.language {
        case .english: "\(weekday(day)), \(date(day))"
        case .japanese: "\(date(day))（\(weekday(day))）"
        }
    }

    /// A time of day that is still to come. It says so where that is not on the day of `now`.
    package static func clock(_ moment: Date, seenFrom now: Date) -> String {
        let calendar = audience.calendar
        switch calendar.day(of: now).distance(to: calendar.day(of: moment)) {
        case 0: return clock(moment)
        case 1: return say("tomorrow \(clock(moment))")
        default: return self.moment(moment)
        }
    }

    package static func date(of moment: Date) -> String { date(audience.calendar.day(of: moment)) }
    package static func clock(_ moment: Date) -> String { audience.calendar.clockText(moment) }
    package static func moment(_ moment: Date) -> String { "\(date(of: moment)) \(clock(moment))" }

    private static var style: Date.FormatStyle {
        Date.FormatStyle(
            locale: audience.language.locale, calendar: Calendar(identifier: .gregorian),
            timeZone: .gmt)
    }

    private static func text(_ day: Day, as style: Date.FormatStyle) -> String {
        style.format(Date(utcMidnightOf: day))
    }
}
