import Foundation
import HealthCore
import Wording

/// Numbers, times and dates as the page's language writes them.
enum Localized {
    /// From this many metres on, a distance has no decimals.
    private static let longDistance = 1000 * Meters.perKilometer

    private static var environment: Environment { .current }

    static func distance(_ meters: Double?, decimals: Int = 1) -> String {
        guard let meters else { return noValue }
        return environment.unit.distanceText(
            meters, decimals: meters >= longDistance ? 0 : decimals)
    }

    static func duration(_ seconds: TimeInterval?) -> String {
        guard let time = seconds?.roundedToMinutes else { return noValue }
        guard time.hours > 0 else { return say("\(String(time.minutes)) min") }
        return say("\(time.hours.grouped) h \(time.minutes.padded(to: 2)) min")
    }

    static func days(_ count: Int) -> String {
        count == 1 ? say("1 day") : say("\(count.grouped) days")
    }

    static func weekday(_ day: Day) -> String { text(day, as: style.weekday()) }
    static func month(_ day: Day) -> String { text(day, as: style.month()) }
    static func monthAndYear(_ day: Day) -> String { text(day, as: style.month().year()) }
    static func dayAndMonth(_ day: Day) -> String { text(day, as: style.day().month()) }
    static func date(_ day: Day) -> String { text(day, as: style.day().month().year()) }

    static func date(of moment: Date) -> String { date(environment.calendar.day(of: moment)) }
    static func clock(_ moment: Date) -> String { environment.calendar.clockText(moment) }
    static func moment(_ moment: Date) -> String { "\(date(of: moment)) \(clock(moment))" }

    private static var style: Date.FormatStyle {
        Date.FormatStyle(
            locale: environment.language.locale, calendar: Calendar(identifier: .gregorian),
            timeZone: .gmt)
    }

    private static func text(_ day: Day, as style: Date.FormatStyle) -> String {
        style.format(Date(utcMidnightOf: day))
    }
}
