import Foundation
import HealthCore
import Wording

protocol TypeFacts {
    var type: SampleType { get }
    var frame: Timeframe { get }
    /// For a type that is not a quantity, the sums are counts of samples.
    var intervals: [Statistics] { get }
    /// The interval that was opened, with each source's share.
    var opened: Statistics? { get }
    /// The latest samples of the opened interval, or else of the frame.
    var samples: [Sample] { get }
}

struct TypePage<Facts: TypeFacts>: View {
    let facts: Facts

    private var type: SampleType { facts.type }
    private var frame: Timeframe { facts.frame }
    private var unit: HealthUnit { facts.intervals.first?.unit ?? "count" }
    private var isSummed: Bool { type.aggregation ?? .cumulative == .cumulative }
    private var tint: String {
        [
            .stepCount: "steps", .distanceWalkingRunning: "walk", .dietaryCaffeine: "caffeine",
            .sleepAnalysis: "sleep",
        ][
            type] ?? "health"
    }

    var body: Markup {
        Layout(title: say(name: type.title), section: .health) {
            Parts.heading(say(name: type.title), back: ("/health", say("Health")))
            Tag.section.class("card wide tall " + tint)() {
                frame.controls { "/health/\(type.key)?range=\($0.rawValue)&on=\($1)" }
                if facts.intervals.contains(where: { $0.value != nil }) {
                    Parts.figures(figures)
                    chart
                    Parts.disclosure(say("Open a figure to see its sources")) {
                        Tag.ul.rows {
                            for interval in facts.intervals where interval.value != nil {
                                Parts.row(
                                    frame.label(interval.span.lowerBound),
                                    link: link(opening: interval)
                                ) {
                                    Tag.b(text(interval.value))
                                }
                            }
                        }
                    }
                } else {
                    Parts.note(say("There is no data in this range."))
                }
            }
            if let opened = facts.opened { sources(of: opened) }
            Parts.card(say("Samples"), "most " + tint) { samples }
            if type.kind != .correlation {
                Parts.card(say("Add a sample"), "third " + tint) { form }
            }
        }
    }

    private func text(_ value: Double?) -> String { value.map(unit.text) ?? Words.none }

    private func link(opening interval: Statistics) -> Link {
        "/health/\(type.key)?range=\(frame.length.rawValue)&on=\(frame.day)&open=\(Int(interval.span.lowerBound.seconds))#sources"
    }

    private var figures: [(text: String, caption: String)] {
        let values = facts.intervals.compactMap(\.value)
        let (total, each) = (
            values.reduce(0, +),
            frame.period == .hour
                ? say("an hour with data")
                : frame.period == .day ? say("a day with data") : say("a month with data")
        )
        if isSummed {
            return [
                (
                    text(total),
                    type.kind == .quantity ? say("in all, counted once") : say("samples")
                ),
                (text(total / Double(values.count)), each),
            ]
        }
        return [
            (text(facts.intervals.last { $0.value != nil }?.mostRecent), say("latest")),
            (text(facts.intervals.compactMap(\.minimum).min()), say("lowest")),
            (text(facts.intervals.compactMap(\.maximum).max()), say("highest")),
        ]
    }

    private var chart: Chart {
        let lines: [(String, (Statistics) -> Double?)] =
            isSummed
            ? [(say(name: type.title), \.sum)]
            : [
                (say("Average"), \.average), (say("lowest"), \.minimum),
                (say("highest"), \.maximum),
            ]
        return Chart(
            kind: isSummed ? .bars : .line, title: say(name: type.title),
            series: lines.map { name, figure in
                Chart.Series(
                    name: name, tint: tint,
                    values: facts.intervals.map { figure($0).map { $0 * unit.displayScale } })
            },
            labels: facts.intervals.map { frame.label($0.span.lowerBound) }, unit: unit.label,
            links: facts.intervals.map(link))
    }

    @HTML private func sources(of interval: Statistics) -> Markup {
        let sources = interval.sources.sorted {
            ($1.value.counted ?? 0, $0.key) < ($0.value.counted ?? 0, $1.key)
        }
        Tag.section.class("card wide " + tint).set("id", "sources")() {
            Tag.h2("\(frame.title) · \(frame.label(interval.span.lowerBound))")
            Parts.figure(
                text(interval.value), isSummed ? say("in all, counted once") : say("Average"))
            if isSummed {
                Parts.table(
                    [say("Source"), say("Recorded"), say("Counted"), say("Duplicate")],
                    sources.map {
                        [
                            $0, text($1.sum), text($1.counted),
                            text(max(0, ($1.sum ?? 0) - ($1.counted ?? 0))),
                        ]
                    })
                Parts.note(
                    say("Where sources overlap in time, only the first in your order counts."))
            } else {
                Parts.table(
                    [say("Source"), say("Average"), say("lowest"), say("highest")],
                    sources.map { [$0, text($1.average), text($1.minimum), text($1.maximum)] })
            }
        }
    }

    @HTML private var samples: Markup {
        Tag.ul.rows {
            for sample in facts.samples {
                let value =
                    (try? sample.quantity?.value(in: unit)).map(unit.text)
                    ?? say(name: sample.valueText)
                Parts.row(Words.moment(sample.start), sample.source.name) {
                    Tag.b(value)
                    Parts.action(
                        "✕", "/samples/delete", ["id": sample.id.text],
                        label: say("Remove \(value)"), classes: "icon")
                }
            }
        }
        Tag.a.class("button quiet").link(
            to: "/health/\(type.key)/csv?from=\(frame.days.lowerBound)&to=\(frame.days.upperBound)")(
                say("Download CSV"))
    }

    @HTML private var form: Markup {
        Parts.form("/samples", submit: say("Add")) {
            Parts.hidden("type", type.identifier)
            if type.kind == .category {
                Parts.choice(
                    say("Value"), "value",
                    type.categoryValues.map { ($0.name, say(name: $0.name.spelledOut)) })
            } else {
                Parts.field(
                    unit.label.isEmpty ? say("Value") : "\(say("Value")), \(unit.label)", "value",
                    type: "number")
            }
            Parts.field(say("When"), "at", type: "datetime-local", isRequired: false)
            if isSummed {
                Parts.field(say("Until"), "end", type: "datetime-local", isRequired: false)
            }
        }
    }
}
