import Foundation
import HealthCore
import Wording

protocol WorkoutFacts {
    var sample: Sample { get }
    var analysis: RouteAnalysis { get }
    var heartRates: [(date: Date, rate: Double)] { get }
}

struct WorkoutPage<Facts: WorkoutFacts>: View {
    let facts: Facts

    private var sample: Sample { facts.sample }
    private var unit: HealthUnit { environment.unit }

    var body: Markup {
        Layout(title: say(name: sample.valueText), section: .walk) {
            Parts.heading(
                say(name: sample.valueText),
                above: "\(Words.moment(sample.start)) · \(sample.source.name)",
                back: ("/workouts", say("Workouts")))
            Parts.card(say("Summary"), "wide walk") { Parts.figures(figures) }
            if facts.analysis.marks.count > 1 {
                Parts.card(say("Route"), "most walk") {
                    Parts.map("/workouts/\(sample.id.text)/route")
                    Tag.p.note {
                        Tag.a.link(to: "/workouts/\(sample.id.text)/gpx")(say("Download GPX"))
                    }
                }
                Parts.card(say("Splits"), "third walk") { splits }
                let marks = thinned(facts.analysis.marks.filter { $0.altitude != nil })
                if !marks.isEmpty {
                    Parts.card(say("Altitude"), "half walk") {
                        Chart(
                            kind: .area, title: say("Altitude"),
                            series: [
                                .init(
                                    name: say("Altitude"), tint: "walk",
                                    values: marks.map(\.altitude))
                            ],
                            labels: [unit.symbol],
                            positions: marks.map { unit.length($0.distance) }, unit: "m")
                    }
                }
            }
            if !facts.heartRates.isEmpty {
                let rates = thinned(facts.heartRates)
                Parts.card(say("Heart rate"), "half health") {
                    Chart(
                        kind: .area, title: say("Heart rate"),
                        series: [
                            .init(
                                name: say("Heart rate"), tint: "health", values: rates.map(\.rate))
                        ],
                        labels: ["min"],
                        positions: rates.map { $0.date.timeIntervalSince(sample.start) / 60 },
                        unit: "/min")
                }
            }
            Tag.div.wide {
                Parts.action(
                    say("Delete this workout"), "/samples/delete",
                    ["id": sample.id.text, "then": "workouts"],
                    classes: "quiet danger")
            }
        }
    }

    private var figures: [(text: String, caption: String)] {
        let (whole, rates) = (facts.analysis.whole, facts.heartRates.map(\.rate))
        let distance = sample.workout?.distance?.value(in: .meter) ?? whole.distance
        let moving = whole.movingTime > 0 ? whole.movingTime : sample.duration
        let all: [(String?, String)] = [
            (distance > 0 ? Words.distance(distance, decimals: 2) : nil, say("Distance")),
            (moving.stopwatch, whole.movingTime > 0 ? say("Moving time") : say("Time")),
            (distance > 0 ? pace(moving / distance) : nil, say("Pace")),
            (facts.analysis.marks.isEmpty ? nil : "\(whole.climb.fixed()) m", say("Climb")),
            (
                rates.isEmpty ? nil : "\((rates.reduce(0, +) / Double(rates.count)).fixed())/min",
                say("Heart rate")
            ),
            (
                sample.workout?.energy.map { "\($0.value(in: .kilocalorie).fixed()) kcal" },
                say("Energy")
            ),
        ]
        return all.compactMap { text, caption in text.map { ($0, caption) } }
    }

    @HTML private var splits: Markup {
        let rows = facts.analysis.splits(every: unit.meters).enumerated().map { index, split in
            [
                split.distance < unit.meters - 2
                    ? unit.length(split.distance).fixed(2) : String(index + 1),
                pace(split.movingTime / split.distance), "\(split.climb.fixed()) m",
            ]
        }
        Parts.table([unit.symbol, say("Pace"), say("Climb")], rows)
        for (index, ten) in facts.analysis.splits(every: 10_000).enumerated()
        where ten.distance > 9999 {
            Parts.note(
                "\(index * 10)–\(index * 10 + 10) km: \(ten.movingTime.stopwatch), \(unit.length(ten.speed * 3600).fixed(1)) \(unit.symbol)/h"
            )
        }
    }

    private func pace(_ secondsPerMeter: Double) -> String {
        "\((secondsPerMeter * unit.meters).stopwatch)/\(unit.symbol)"
    }

    private func thinned<Item>(_ items: [Item]) -> [Item] {
        stride(from: 0, to: items.count, by: items.count / 300 + 1).map { items[$0] }
    }
}

protocol WorkoutListing {
    /// Newest first.
    var workouts: [Sample] { get }
    var hasOlder: Bool { get }
}

struct WorkoutsPage<Listing: WorkoutListing>: View {
    let listing: Listing

    var body: Markup {
        Layout(title: say("Workouts"), section: .health) {
            Parts.heading(say("Workouts"), back: ("/health", say("Health")))
            Tag.section.class("card wide walk")() {
                if listing.workouts.isEmpty {
                    Parts.note(
                        say("Routes come from workouts on a Watch, or from GPX, TCX and FIT files.")
                    )
                }
                Parts.workouts(listing.workouts)
                if listing.hasOlder, let last = listing.workouts.last {
                    Tag.a.class("button quiet").link(to: "/workouts?before=\(last.id.text)")(
                        say("Earlier"))
                }
            }
        }
    }
}
