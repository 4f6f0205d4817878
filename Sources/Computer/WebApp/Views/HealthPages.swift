import Foundation
import GenkiStore
import Wording

protocol TypeListing {
    /// Each type with its latest sample, in the person's unit.
    var entries: [(inventory: TypeInventory, latest: String)] { get }
}

struct HealthPage<Listing: TypeListing>: View {
    let listing: Listing

    var body: Markup {
        Layout(title: say("Health"), section: .health) {
            Parts.heading(say("Health"))
            if listing.entries.isEmpty {
                ImportCard(isFirst: true)
            } else {
                Tag.nav.class("wide shortcuts").set("aria-label", say("Health"))() {
                    Tag.a.sleep.link(to: "/sleep")(say("Sleep"))
                    Tag.a.health.link(to: "/rings")(say("Rings"))
                    Tag.a.walk.link(to: "/workouts")(say("Workouts"))
                }
                Parts.card(say("All data"), "wide health") {
                    Tag.input.set("type", "search").set("id", "search").set(
                        "placeholder", say("Search")
                    ).set(
                        "aria-label", say("Search"))
                    Tag.ul.class("rows searched")() {
                        for (inventory, latest) in listing.entries.sorted(by: {
                            $0.inventory.count > $1.inventory.count
                        }) {
                            let note = say(
                                "\(inventory.count.grouped) samples, to \(Words.date(environment.calendar.day(of: inventory.last)))"
                            )
                            Parts.row(
                                say(name: inventory.type.title), note, link: inventory.type.page
                            ) {
                                Tag.b.set("data-words", inventory.type.name)(latest)
                            }
                        }
                    }
                    Tag.p.note.set("id", "no-match").flag("hidden")(
                        say("Nothing in the store matches that."))
                }
            }
            Parts.card(say("Add a sample"), "wide health") {
                Tag.form.fields.link("action", to: "/health/open")() {
                    let types = SampleType.all.filter(\.isQuantityOrCategory).map {
                        ($0.name, say(name: $0.title))
                    }
                    Parts.choice(
                        say("Type"), "type", types.sorted { $0.1 < $1.1 }, selected: "bodyMass")
                    Tag.button(say("Open"))
                }
            }
        }
    }
}

extension SampleType {
    var key: String { isKnown ? name : identifier }
    var page: Link {
        self == .sleepAnalysis ? "/sleep" : self == .workout ? "/workouts" : "/health/\(key)"
    }
}

protocol SleepFacts {
    var frame: Timeframe { get }
    var nights: [Night] { get }
}

struct SleepPage<Facts: SleepFacts>: View {
    let facts: Facts

    var body: Markup {
        Layout(title: say("Sleep"), section: .health) {
            Parts.heading(say("Sleep"), back: ("/health", say("Health")))
            Tag.section.class("card wide tall sleep")() {
                facts.frame.controls([.week, .month, .year, .all]) {
                    "/sleep?range=\($0.rawValue)&on=\($1)"
                }
                if facts.nights.isEmpty {
                    Parts.note(say("There is no data in this range."))
                } else {
                    Parts.figures([
                        (average(of: \.asleep), say("asleep, on average")),
                        (average(of: \.inBed), say("in bed, on average")),
                    ])
                    chart
                }
                Tag.p.note { Tag.a.link(to: "/health/sleepAnalysis")(say("Samples")) }
            }
            if let night = facts.nights.last {
                Parts.card(Words.date(night.day), "wide sleep") {
                    Parts.figure(Words.duration(night.asleep), say("asleep"))
                    StageBar(night: night)
                }
            }
        }
    }

    private func average(of time: (Night) -> Double) -> String {
        let times = facts.nights.map(time).filter { $0 > 0 }
        return times.isEmpty ? Words.none : Words.duration(times.reduce(0, +) / Double(times.count))
    }

    private var chart: Chart {
        let byMonth = facts.frame.period == .month
        // An iPhone alone knows only the time in bed.
        let stages =
            facts.nights.contains { $0.asleep > 0 }
            ? StageBar.stages : [(say("In bed"), "sleep", \.inBed)]
        let groups = Dictionary(
            grouping: facts.nights.filter { night in stages.contains { $0.time(night) > 0 } }
        ) {
            byMonth ? $0.day.firstOfMonth : $0.day
        }
        let days = facts.frame.days.filter { !byMonth || $0.components.day == 1 }
        let series = stages.filter { stage in facts.nights.contains { stage.time($0) > 0 } }.map {
            stage in
            Chart.Series(
                name: stage.title, tint: stage.tint,
                values: days.map { day in
                    groups[day].map {
                        $0.reduce(0) { $0 + stage.time($1) } / Double($0.count) / 3600
                    }
                })
        }
        return Chart(
            kind: .bars, title: say("Sleep"), series: series,
            labels: days.map { facts.frame.label(environment.calendar.start(of: $0)) }, unit: "h")
    }
}

protocol RingFacts {
    var frame: Timeframe { get }
    var summaries: [ActivitySummary] { get }
}

struct RingsPage<Facts: RingFacts>: View {
    let facts: Facts

    var body: Markup {
        Layout(title: say("Rings"), section: .health) {
            Parts.heading(say("Rings"), back: ("/health", say("Health")))
            Tag.section.class("card wide health")() {
                facts.frame.controls([]) { "/rings?on=\($1)" }
                if facts.summaries.isEmpty {
                    Parts.note(say("There are no rings this month. They come from an Apple Watch."))
                }
                Tag.ul.legend {
                    for (title, tint) in [
                        (say("Move"), "health"), (say("Exercise"), "walk"), (say("Stand"), "core"),
                    ] {
                        Tag.li.class(tint)(title)
                    }
                }
                Tag.div.month {
                    let first = facts.frame.days.lowerBound.monday
                    for day in first...first + 6 { Tag.small(Words.weekday(day)) }
                    for day in first...facts.frame.days.upperBound {
                        Tag.div { if facts.frame.days.contains(day) { cell(day) } }
                    }
                }
            }
        }
    }

    @HTML private func cell(_ day: Day) -> Markup {
        let summary = facts.summaries.first { $0.day == day }
        let rings = [
            (
                summary?.moveTime?.goal ?? 0 > 0 ? summary?.moveTime : summary?.activeEnergy,
                "health"
            ),
            (summary?.exerciseTime, "walk"), (summary?.standHours, "core"),
        ]
        let label =
            "\(Words.date(day)): "
            + rings.map { $0.0.map { "\($0.value.fixed())/\($0.goal.fixed())" } ?? Words.none }
            .joined(separator: ", ")
        Tag.div.set("title", label)() {
            Parts.rings(
                rings.map { ring, tint in
                    (ring.map { $0.goal > 0 ? $0.value / $0.goal : 0 } ?? 0, tint)
                }, label: label
            )
        }
        Tag.small(String(day.components.day))
    }
}
