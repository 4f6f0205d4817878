import Caffeine
import Foundation
import HealthCore
import Reports
import Wording

struct CaffeinePage<Model: CaffeineDiary>: View {
    let model: Model
    /// Whether the model's moment is one that the person chose, and not the present.
    var isLookingBack = false

    var body: Markup {
        let report = model.report
        Layout(title: say("Caffeine"), section: .caffeine) {
            if isLookingBack {
                Heading(
                    say("Caffeine"), above: Localized.moment(model.now),
                    back: Heading.Back(link: "/caffeine", title: say("Now")))
            } else {
                Heading(say("Caffeine"))
            }
            CaffeineCard(model: model, place: .ownPage)
            if !isLookingBack {
                AddDrinkCard(report: report)
            }
            Card(say("The next 24 hours"), "most caffeine") {
                CaffeineChart(report: report)
            }
            DrinkLogCard(report: report)
            Card(say("Caffeine and your sleep"), "half sleep") {
                if let comparison = model.sleep {
                    SleepComparisonView(comparison: comparison)
                }
                settings
            }
        }
    }

    private var settings: some View {
        let settings = model.curve.settings
        return Disclosure(say("Bedtime and half-life")) {
            PostForm("/caffeine/settings", submit: say("Save")) {
                InputField(
                    title: say("Bedtime"), name: "bedtime", kind: .time, value: settings.bedtimeText
                )
                InputField(
                    title: say("Target, mg"), name: "target", kind: .number,
                    value: settings.bedtimeTarget.shortestText)
                InputField(
                    title: say("Half-life, hours"), name: "halfLife", kind: .number,
                    value: settings.halfLifeHours.shortestText)
            }
        }
    }
}

/// The curve from some hours ago until a day from now, over the hours of the clock.
private struct CaffeineChart: View {
    private static let hoursBefore = 6.0
    /// Counted from the last full hour, this reaches past the same time tomorrow.
    private static let hoursAfter = 25.0

    private let report: CaffeineReport
    private let secondsSinceMidnight: Double
    private let midnight: Date
    private let points: [CaffeineCurve.Point]

    init(report: CaffeineReport) {
        self.report = report
        let now = report.moment.wholeSecond
        secondsSinceMidnight = report.curve.calendar.wallClock(at: now).seconds
        midnight = now - secondsSinceMidnight
        let lastFullHour =
            now - secondsSinceMidnight.truncatingRemainder(dividingBy: Seconds.perHour)
        let start = lastFullHour - Self.hoursBefore * Seconds.perHour
        let end = lastFullHour + Self.hoursAfter * Seconds.perHour
        points = report.curve.points(in: start...end)
    }

    var body: Markup {
        let series = Chart.Series(
            name: say("Caffeine"), tint: "caffeine", values: points.map(\.milligrams))
        let nowToTheMinute =
            (secondsSinceMidnight / Seconds.perMinute).rounded() * Seconds.perMinute
        Chart(
            kind: .area, title: say("Caffeine"), series: [series],
            positions: points.map { hoursSinceMidnight(at: $0.date) }, unit: "mg",
            level: Chart.Marker(
                position: report.curve.settings.bedtimeTarget, title: say("Target")),
            moments: [
                Chart.Marker(position: nowToTheMinute / Seconds.perHour, title: say("Now")),
                Chart.Marker(
                    position: hoursSinceMidnight(at: report.bedtime.date), title: say("Bedtime")),
            ],
            showsClock: true)
    }

    private func hoursSinceMidnight(at date: Date) -> Double {
        date.timeIntervalSince(midnight) / Seconds.perHour
    }
}

private struct SleepComparisonView: View {
    let comparison: SleepComparison

    var body: Markup {
        let limit = comparison.threshold.fixed()
        let low = comparison.low
        let high = comparison.high
        Tag.div.figures {
            Figure(
                mean(of: low), say("up to \(limit) mg at bedtime (\(Localized.nights(low.nights)))")
            )
            Figure(
                mean(of: high),
                say("over \(limit) mg at bedtime (\(Localized.nights(high.nights)))"))
        }
        Answer(comparison.sentences)
        Note(say("See each night"), link: "/compare?first=caffeineAtBedtime&second=sleep")
    }

    private func mean(of group: SleepComparison.Group) -> String {
        Localized.duration(group.nights > 0 ? group.mean : nil)
    }
}
