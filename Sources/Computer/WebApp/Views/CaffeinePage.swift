import Caffeine
import Foundation
import HealthCore
import Wording

@MainActor
protocol CaffeineDiary: CaffeineGauge {
    var sleep: SleepComparison? { get }
}

struct CaffeineCard<Model: CaffeineGauge>: View {
    let model: Model
    let classes: String
    var more: Link?

    var body: Markup {
        let curve = model.curve
        let (level, cups, bedtime) = (
            curve.milligrams(at: model.now), curve.cups(at: model.now),
            curve.bedtime(after: model.now)
        )
        Parts.card(more == nil ? say("Now") : say("Caffeine"), classes + " caffeine", more: more) {
            Tag.div.figures.set("id", "level")() {
                banded("\(level.fixed()) mg", say("in your body"), Band(milligrams: level))
                banded(cups.fixed(1), say("cups today"), Band(cups: cups))
            }
            Parts.note(
                say(
                    "\(curve.milligrams(at: bedtime).fixed()) mg left at bedtime, \(Words.clock(bedtime))."
                ))
            if more == nil {
                let coffee = curve.latestTime(for: Drink.standard[0], now: model.now)
                Parts.note(
                    coffee.map { say("A small coffee fits until \(Words.clock($0)).") }
                        ?? say("Another small coffee would pass your target."))
            }
        }
    }

    @HTML private func banded(_ text: String, _ caption: String, _ band: Band) -> Markup {
        Tag.div {
            Parts.figure(text, caption)
            Tag.span.class("band " + band.rawValue)(
                band == .low ? say("Low") : band == .medium ? say("Medium") : say("High"))
        }
    }
}

struct CaffeinePage<Model: CaffeineDiary>: View {
    let model: Model

    private var curve: CaffeineCurve { model.curve }

    var body: Markup {
        Layout(title: say("Caffeine"), section: .caffeine) {
            Parts.heading(say("Caffeine"))
            CaffeineCard(model: model, classes: "third")
            Parts.card(say("The next 24 hours"), "most caffeine") { chart }
            Parts.card(say("Add a drink"), "wide caffeine") { drinks }
            Parts.card(say("History"), "half caffeine") { history }
            Parts.card(say("Caffeine and your sleep"), "half sleep") {
                comparison
                settings
            }
        }
    }

    private var chart: Chart {
        let clock = curve.calendar.wallClock(at: model.now.wholeSecond).seconds
        let midnight = model.now.wholeSecond - clock
        let start = midnight + ((clock / 3600).rounded(.down) - 6) * 3600
        let points = curve.points(in: start...start + 31 * 3600)
        func hours(_ date: Date) -> Double { date.timeIntervalSince(midnight) / 3600 }
        return Chart(
            kind: .area, title: say("Caffeine"),
            series: [
                .init(
                    name: say("Caffeine"), tint: "caffeine",
                    values: points.map(\.milligrams))
            ],
            positions: points.map { hours($0.date) }, unit: "mg",
            level: (curve.settings.bedtimeTarget, say("Target")),
            moments: [
                ((clock / 60).rounded() / 60, say("Now")),
                (hours(curve.bedtime(after: model.now)), say("Bedtime")),
            ], showsClock: true)
    }

    @HTML private var drinks: Markup {
        Tag.form.drinks.set("method", "post").link("action", to: "/caffeine/add")() {
            for drink in curve.settings.drinks {
                Tag.button.set("name", "drink").set("value", drink.name)() {
                    Tag.b(say(name: drink.name))
                    Tag.small(
                        "\(drink.milligrams.brief) mg"
                            + (curve.latestTime(for: drink, now: model.now).map {
                                " · " + say("until \(Words.clock($0))")
                            } ?? ""))
                }
            }
        }
        Parts.disclosure(say("Another amount or time")) {
            Parts.form("/caffeine/add", submit: say("Add")) {
                Parts.field(say("Milligrams"), "drink", type: "number")
                Parts.field(say("When"), "at", type: "datetime-local", isRequired: false)
                Parts.field(say("Keep as a drink called"), "name", isRequired: false)
            }
        }
    }

    @HTML private var history: Markup {
        let recent = curve.doses.filter { $0.date <= model.now }.suffix(8).reversed()
        if recent.isEmpty {
            Parts.note(say("No drinks this month. Tap one above when you have it."))
        }
        Tag.ul.rows.set("id", "doses")() {
            for dose in recent {
                let name = dose.drink.name.isEmpty ? dose.source : say(name: dose.drink.name)
                Parts.row(
                    name,
                    dose.hasTime
                        ? Words.moment(dose.date) : Words.date(curve.calendar.day(of: dose.date))
                ) {
                    Tag.b("\(dose.drink.milligrams.brief) mg")
                    Parts.action(
                        "✕", "/caffeine/remove", ["id": dose.id.text], label: say("Remove \(name)"),
                        classes: "icon")
                }
            }
        }
        Tag.p.note { Tag.a.link(to: "/health/dietaryCaffeine")(say("All caffeine data")) }
    }

    @HTML private var comparison: Markup {
        if let sleep = model.sleep {
            let limit = sleep.threshold.fixed()
            Parts.figures([
                (
                    sleep.low.nights > 0 ? Words.duration(sleep.low.mean) : Words.none,
                    say("up to \(limit) mg at bedtime (\(sleep.low.nights.grouped) nights)")
                ),
                (
                    sleep.high.nights > 0 ? Words.duration(sleep.high.mean) : Words.none,
                    say("over \(limit) mg at bedtime (\(sleep.high.nights.grouped) nights)")
                ),
            ])
            if let (seconds, margin) = sleep.difference {
                let (size, doubt) = (Words.duration(seconds), Words.duration(margin))
                Tag.p(
                    seconds < 0
                        ? say("After more caffeine you slept \(size) less, give or take \(doubt).")
                        : say("After more caffeine you slept \(size) more, give or take \(doubt)."))
                Parts.note(
                    abs(seconds) > margin
                        ? say("That is a 95% interval. It shows what went together, not the cause.")
                        : say("That is a 95% interval, so the difference could be chance."))
            } else {
                Tag.p(
                    say(
                        "Too few nights to compare: each side needs \(String(SleepComparison.fewestNights))."
                    ))
            }
        }
    }

    @HTML private var settings: Markup {
        Parts.disclosure(say("Bedtime and half-life")) {
            Parts.form("/caffeine/settings", submit: say("Save")) {
                Parts.field(
                    say("Bedtime"), "bedtime", type: "time", value: curve.settings.bedtimeText)
                Parts.field(
                    say("Target, mg"), "target", type: "number",
                    value: curve.settings.bedtimeTarget.shortestText)
                Parts.field(
                    say("Half-life, hours"), "halfLife", type: "number",
                    value: curve.settings.halfLifeHours.shortestText)
            }
        }
    }
}
