import Foundation
import HealthCore
import Reports

/// Tabs for a timeframe's length, arrows to the frames before and after it, and a date to go to.
struct TimeframeControls: View {
    let frame: Timeframe
    var lengths = Timeframe.Length.allCases
    let page: Link

    var body: Markup {
        Tag.div.controls {
            Tag.nav.tabs(["aria-label": say("Range")]) {
                for length in lengths {
                    let current = length == frame.length ? "true" : nil
                    Tag.a.link(to: page.showing(length, around: frame.day))([
                        "aria-current": current
                    ]) {
                        length.title
                    }
                }
            }
            Tag.div.pager {
                arrow("‹", label: say("Earlier"), to: frame.days.lowerBound - 1)
                Tag.b(frame.title)
                arrow("›", label: say("Later"), to: frame.days.upperBound + 1)
            }
            if frame.length != .all {
                DatePicker(page: page, day: frame.day, length: frame.length)
            }
        }
    }

    @HTML private func arrow(_ symbol: String, label: String, to day: Day) -> Markup {
        if frame.length != .all {
            Tag.a.link(to: page.showing(frame.length, around: day))(["aria-label": label]) {
                symbol
            }
        }
    }
}

/// Opens a page on another date.
struct DatePicker: View {
    let page: Link
    let day: Day
    var length: Timeframe.Length?

    var body: Markup {
        Tag.form.link("action", to: page)(["class": "fields picker"]) {
            if let length { HiddenField(name: "range", value: length.rawValue) }
            Tag.input([
                "type": "date", "name": "on", "value": day, "required": true,
                "aria-label": say("Date"),
            ])
            Tag.button.quiet(say("Go"))
        }
    }
}

extension Link {
    func showing(_ length: Timeframe.Length, around day: Day) -> Link {
        with(query: "range=\(length.rawValue)&on=\(day)")
    }
}

extension Timeframe.Length {
    fileprivate var title: String {
        switch self {
        case .day: say("Day")
        case .week: say("Week")
        case .month: say("Month")
        case .year: say("Year")
        case .all: say("All")
        }
    }
}

extension Timeframe {
    var title: String {
        switch length {
        case .day: Localized.date(day)
        case .week: Localized.span(days)
        case .month: Localized.monthAndYear(day)
        case .year: String(day.components.year)
        case .all: "\(days.lowerBound.components.year) – \(days.upperBound.components.year)"
        }
    }

    /// The short name of the interval that starts at a moment.
    func label(_ start: Date) -> String {
        let day = Environment.current.calendar.day(of: start)
        return switch length {
        case .day: Localized.clock(start)
        case .week: Localized.weekday(day)
        case .month: String(day.components.day)
        case .year: Localized.month(day)
        case .all: Localized.monthAndYear(day)
        }
    }
}
