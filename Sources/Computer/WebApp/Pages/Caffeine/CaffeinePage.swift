import Caffeine
import Foundation
import HealthCore
import Reports
import Wording

struct CaffeinePage<Model: CaffeineDiary>: View {
    private static var dosesShown: Int { 8 }

    let model: Model

    var body: Markup {
        Layout(title: say("Caffeine"), section: .caffeine) {
            Heading(say("Caffeine"))
            CaffeineCard(model: model, place: .ownPage)
            Card(say("The next 24 hours"), "most caffeine") { CaffeineChart(report: model.report) }
            Card(say("Add a drink"), "wide caffeine") { drinks }
            Card(say("History"), "half caffeine") { history }
            Card(say("Caffeine and your sleep"), "half sleep") {
                if let comparison = model.sleep {
                    SleepComparisonView(comparison: comparison)
                }
                settings
            }
        }
    }

    @HTML private var drinks: Markup {
        Tag.form.drinks.link("action", to: "/caffeine/add")(["method": "post"]) {
            for choice in model.report.drinks.rows {
                Tag.button(["name": "drink", "value": choice.drink.name]) {
                    Tag.b(say(name: choice.drink.name))
                    Tag.small(caption(of: choice))
                }
            }
        }
        Disclosure(say("Another amount or time")) {
            PostForm("/caffeine/add", submit: say("Add")) {
                InputField(title: say("Milligrams"), name: "drink", kind: .number)
                InputField(title: say("When"), name: "at", kind: .moment, isRequired: false)
                InputField(title: say("Keep as a drink called"), name: "name", isRequired: false)
            }
        }
    }

    private func caption(of choice: DrinkChoice) -> String {
        guard let latest = choice.latest else { return choice.drink.amountText }
        return choice.drink.amountText + " · " + say("until \(Localized.clock(latest))")
    }

    @HTML private var history: Markup {
        let latest = model.report.doses.rows.suffix(Self.dosesShown).reversed()
        if latest.isEmpty {
            Note(say("No drinks this month. Tap one above when you have it."))
        }
        Tag.ul.rows(["id": "doses"]) {
            for dose in latest {
                let name = dose.drink.name.isEmpty ? dose.source : say(name: dose.drink.name)
                let when =
                    dose.hasTime ? Localized.moment(dose.date) : Localized.date(of: dose.date)
                ListRow(name, when) {
                    Tag.b(dose.drink.amountText)
                    ActionButton.remove(
                        name, action: "/caffeine/remove", values: ["id": dose.id.text])
                }
            }
        }
        Note(say("All caffeine data"), link: "/health/dietaryCaffeine")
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
                mean(of: low), say("up to \(limit) mg at bedtime (\(low.nights.grouped) nights)"))
            Figure(
                mean(of: high), say("over \(limit) mg at bedtime (\(high.nights.grouped) nights)"))
        }
        if let difference = comparison.difference {
            verdict(on: difference)
        } else {
            let needed = String(SleepComparison.fewestNights)
            Tag.p(say("Too few nights to compare: each side needs \(needed)."))
        }
    }

    private func mean(of group: SleepComparison.Group) -> String {
        Localized.duration(group.nights > 0 ? group.mean : nil)
    }

    @HTML private func verdict(on difference: SleepComparison.Difference) -> Markup {
        let size = Localized.duration(difference.seconds)
        let margin = Localized.duration(difference.margin)
        if difference.seconds < 0 {
            Tag.p(say("After more caffeine you slept \(size) less, give or take \(margin)."))
        } else {
            Tag.p(say("After more caffeine you slept \(size) more, give or take \(margin)."))
        }
        if difference.couldBeChance {
            Note(say("That is a 95% interval, so the difference could be chance."))
        } else {
            Note(say("That is a 95% interval. It shows what went together, not the cause."))
        }
    }
}
