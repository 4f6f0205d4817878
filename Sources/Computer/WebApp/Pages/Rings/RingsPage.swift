import HealthCore
import Reports
import Wording

/// A month of activity rings.
struct RingsPage: View {
    private struct ShownRing {
        let title: String
        let tint: String
        let ring: (ActivitySummary) -> ActivitySummary.Ring?
    }

    let report: RingsReport

    private var shownRings: [ShownRing] {
        [
            ShownRing(title: say("Move"), tint: "health", ring: \.move),
            ShownRing(title: say("Exercise"), tint: "walk", ring: \.exerciseTime),
            ShownRing(title: say("Stand"), tint: "core", ring: \.standHours),
        ]
    }

    var body: Markup {
        Layout(title: say("Rings"), section: .health) {
            Heading(say("Rings"), back: MenuSection.health.back)
            Tag.section(["class": "card wide health"]) {
                TimeframeControls(frame: report.frame, lengths: [], page: "/rings")
                if report.summaries.isEmpty {
                    Note(say("There are no rings this month. They come from an Apple Watch."))
                }
                Tag.ul.legend {
                    for shown in shownRings {
                        Tag.li(["class": shown.tint]) { shown.title }
                    }
                }
                month
            }
        }
    }

    /// Empty cells before the first put each day under its weekday.
    private var month: Markup {
        let days = report.frame.days
        return Tag.div.month {
            for day in days.lowerBound.week {
                Tag.small(Localized.weekday(day))
            }
            for _ in 0..<days.lowerBound.daysSinceMonday {
                Tag.div()
            }
            for day in days {
                cell(for: report.summaries.first { $0.day == day } ?? ActivitySummary(day: day))
            }
        }
    }

    private func cell(for summary: ActivitySummary) -> Markup {
        let rings = shownRings.map {
            Rings.Ring(progress: $0.ring(summary)?.progress ?? 0, tint: $0.tint)
        }
        let figures = shownRings.map { shown in
            guard let ring = shown.ring(summary) else { return noValue }
            return "\(ring.value.fixed())/\(ring.goal.fixed())"
        }
        let label = "\(Localized.date(summary.day)): \(figures.joined(separator: ", "))"
        return Tag.a.link(to: summary.day.link)() {
            Tag.div(["title": label]) { Rings(rings: rings, label: label) }
            Tag.small(String(summary.day.components.day))
        }
    }
}
