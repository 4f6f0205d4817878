import HealthCore
import Walk
import Wording

/// A year of days as squares, in halves that sit side by side or one above the other.
struct HeatMap: View {
    /// A year touches at most 54 weeks.
    private static let weeksPerHalf = 27
    private static let daysPerHalf = weeksPerHalf * Day.perWeek
    private static let yearsOffered = 15
    /// Days short of the goal have shades 1 to 3, and 0 is no data.
    private static let goalShade = 4

    // In the picture's own units.
    private static let pitch = 12
    private static let squareSize = 10
    private static let cornerRadius = 2.5
    private static let labelHeight = 14
    private static let labelBaseline = 8
    private static let labelWidth = 20
    private static let width = weeksPerHalf * pitch
    private static let height = labelHeight + Day.perWeek * pitch

    let history: WalkHistory
    /// Nil for the year up to the latest data.
    let year: Int?

    var body: Markup {
        let firstMonday = days.lowerBound.monday
        Tag.div.heat {
            half(from: firstMonday)
            half(from: firstMonday + Self.daysPerHalf)
        }
        Tag.nav.tabs(["aria-label": say("Year")]) {
            for offered in yearsWithData.suffix(Self.yearsOffered) {
                let current = offered == year ? "true" : nil
                Tag.a.link(to: "/walk?year=\(offered)")(["aria-current": current]) {
                    String(offered)
                }
            }
        }
        Note(say("The brightest days reached the goal: \(history.goalDayCount.grouped) so far."))
    }

    private var days: ClosedRange<Day> {
        if let year { return Day(year: year, month: 1, day: 1).year }
        let latest = history.days.last?.day ?? history.today
        let earlierWeeks = 2 * Self.weeksPerHalf - 1
        return latest.monday - earlierWeeks * Day.perWeek...latest
    }

    private var yearsWithData: [Int] {
        Set(history.days.map(\.day.components.year)).sorted()
    }

    private func half(from monday: Day) -> Markup {
        let shown = (monday..<monday + Self.daysPerHalf).filter(days.contains)
        let label = say("Distance by day from \(Localized.date(monday))")
        return Tag.svg([
            "viewBox": "0 0 \(Self.width) \(Self.height)", "role": "group", "aria-label": label,
        ]) {
            for day in shown {
                let x = monday.distance(to: day) / Day.perWeek * Self.pitch
                // Tabbing through a year of squares would be no way to reach a day.
                Tag.a.link(to: day.link)(["tabindex": -1]) { square(for: history[day], x: x) }
                if day == day.firstOfMonth {
                    Tag.text(["x": min(x, Self.width - Self.labelWidth), "y": Self.labelBaseline]) {
                        Localized.month(day)
                    }
                }
            }
        }
    }

    private func square(for walked: WalkDay, x: Int) -> Markup {
        let y = Self.labelHeight + walked.day.daysSinceMonday * Self.pitch
        return Tag.rect([
            "class": "shade\(shade(of: walked))", "x": x, "y": y, "width": Self.squareSize,
            "height": Self.squareSize, "rx": Self.cornerRadius,
        ]) {
            Tag.title("\(Localized.date(walked.day)): \(Localized.distance(walked.total.distance))")
        }
    }

    private func shade(of day: WalkDay) -> Int {
        if day.reachedGoal { return Self.goalShade }
        guard day.total.distance != nil else { return 0 }
        let shadesBelowGoal = 1...Self.goalShade - 1
        return Int(1 + day.progress * Double(shadesBelowGoal.count), clampedTo: shadesBelowGoal)
    }
}
