import HealthCore
import Wording

/// The parts that pages are made of.
@MainActor
enum Parts {
    @HTML static func heading(
        _ title: String, above: String? = nil, back: (link: Link, title: String)? = nil
    ) -> Markup {
        Tag.header.title {
            if let back { Tag.a.back.link(to: back.link)("‹ " + back.title) }
            if let above { Tag.p(above) }
            Tag.h1(title)
        }
    }

    /// - Parameter classes: A width (`wide`, `half`, `third`) and a tint.
    @HTML static func card(
        _ title: String, _ classes: String, more: Link? = nil, @HTML _ content: () -> Markup
    )
        -> Markup
    {
        Tag.section.class("card " + classes)() {
            Tag.h2 { if let more { Tag.a.link(to: more)(title) } else { title } }
            content()
        }
    }

    /// A number, large, with the words around it small.
    @HTML static func figure(_ text: String, _ caption: String? = nil) -> Markup {
        Tag.p.figure {
            Tag.span.value {
                for run in runs(of: text) {
                    if run.first?.isNumber == true || run == Words.none { Tag.b(run) } else { run }
                }
            }
            if let caption { Tag.small(caption) }
        }
    }

    @HTML static func figures(_ items: [(text: String, caption: String)]) -> Markup {
        Tag.div.figures { for item in items { figure(item.text, item.caption) } }
    }

    @HTML static func note(_ text: String) -> Markup { Tag.p.note { prose(text) } }

    /// Text whose parts between backticks are commands.
    @HTML static func prose(_ text: String) -> Markup {
        for (index, part) in text.split(separator: "`", omittingEmptySubsequences: false)
            .enumerated()
        {
            if index % 2 == 1 { Tag.code(String(part)) } else { String(part) }
        }
    }

    /// Rings, outermost first. Each fraction is capped at a full turn.
    @HTML static func rings(_ rings: [(fraction: Double, tint: String)], label: String) -> Markup {
        Tag.svg.rings.set("viewBox", "0 0 100 100").set("role", "img").set("aria-label", label)() {
            for (index, ring) in rings.enumerated() {
                let circle = Tag.circle.set("cx", 50).set("cy", 50).set("r", 44 - index * 13).set(
                    "pathLength", 100)
                circle.class("track " + ring.tint)
                if ring.fraction > 0 {
                    circle.class(ring.tint).set(
                        "stroke-dasharray", "\((min(1, ring.fraction) * 100).fixed(1)) 100")
                }
            }
        }
    }

    @HTML static func meter(_ fraction: Double, label: String) -> Markup {
        Tag("progress").set("value", fraction.isFinite ? min(1, max(0, fraction)).fixed(3) : "0")
            .set(
                "aria-label", label)
    }

    /// One line of a list: a title with a note under it, and something at its right.
    @HTML static func row(
        _ title: String, _ note: String? = nil, link: Link? = nil, @HTML trailing: () -> Markup
    )
        -> Markup
    {
        Tag.li {
            (link.map { Tag.a.link(to: $0) } ?? Tag.div).class("what")() {
                Tag.span(title)
                if let note { Tag.small(note) }
            }
            Tag.div.trailing { trailing() }
        }
    }

    @HTML static func table(_ titles: [String], _ rows: [[String]]) -> Markup {
        Tag("table")() {
            Tag("thead")() {
                Tag("tr")() { for title in titles { Tag("th").set("scope", "col")(title) } }
            }
            Tag("tbody")() {
                for row in rows { Tag("tr")() { for cell in row { Tag("td")(cell) } } }
            }
        }
    }

    @HTML static func form(_ action: Link, submit: String, @HTML _ fields: () -> Markup) -> Markup {
        Tag.form.fields.set("method", "post").link("action", to: action)() {
            fields()
            Tag.button(submit)
        }
    }

    /// A button that posts some fixed values.
    @HTML static func action(
        _ title: String, _ action: Link, _ values: KeyValuePairs<String, String> = [:],
        label: String? = nil,
        classes: String = "quiet", isEnabled: Bool = true
    ) -> Markup {
        Tag.form.set("method", "post").link("action", to: action)() {
            for (name, value) in values { hidden(name, value) }
            Tag.button.class(classes).set("aria-label", label).flag("disabled", !isEnabled)(title)
        }
    }

    @HTML static func hidden(_ name: String, _ value: String) -> Markup {
        Tag.input.set("type", "hidden").set("name", name).set("value", value)
    }

    @HTML static func field(
        _ title: String, _ name: String, type: String = "text", value: String? = nil,
        isRequired: Bool = true
    ) -> Markup {
        Tag.label {
            title
            Tag.input.set("name", name).set("type", type).set("value", value).set(
                "step", type == "number" ? "any" : nil
            ).flag("required", isRequired)
        }
    }

    @HTML static func choice(
        _ title: String, _ name: String, _ options: [(value: String, title: String)],
        selected: String? = nil
    ) -> Markup {
        Tag.label {
            title
            Tag.select.set("name", name)() {
                for option in options {
                    Tag.option.set("value", option.value).flag(
                        "selected", option.value == selected)(option.title)
                }
            }
        }
    }

    @HTML static func disclosure(_ title: String, @HTML _ content: () -> Markup) -> Markup {
        Tag.details {
            Tag.summary(title)
            content()
        }
    }

    @HTML static func map(_ routes: Link) -> Markup {
        Tag.div.map.link("data-routes", to: routes).set("data-tiles", Environment.current.tiles)
            .set("role", "region")
            .set("aria-label", say("Map")).set("data-loading", say("Loading…"))
    }

    @HTML static func workouts(_ workouts: [Sample]) -> Markup {
        Tag.ul.rows {
            for sample in workouts {
                row(
                    say(name: sample.valueText), Words.moment(sample.start),
                    link: "/workouts/\(sample.id.text)"
                ) {
                    if let distance = sample.workout?.distance?.value(in: .meter), distance > 0 {
                        Tag.b(Words.distance(distance, decimals: 2))
                    }
                    Tag.small(Words.duration(sample.duration))
                }
            }
        }
    }

    private static func runs(of text: String) -> [String] {
        text.reduce(into: []) { runs, letter in
            let inNumber = runs.last?.first?.isNumber == true
            if !runs.isEmpty, inNumber == (letter.isNumber || (inNumber && ",.:".contains(letter)))
            {
                runs[runs.count - 1].append(letter)
            } else {
                runs.append(String(letter))
            }
        }
    }
}

/// Where an export is dropped or chosen, and its progress shown.
struct ImportCard: View {
    var isFirst = false
    /// Only the gallery starts in the middle of an import.
    var progress: Double?

    var body: Markup {
        Tag.section.class("card wide drop health" + (isFirst ? " first" : "")).set("id", "drop")() {
            Tag.h2(isFirst ? say("Bring in your health history") : say("Import"))
            if isFirst {
                Tag.ol {
                    Tag.li(say("On the iPhone, open Health and tap your picture."))
                    Tag.li(say("Choose Export All Health Data."))
                    Tag.li(say("Drop export.zip anywhere on this page."))
                }
            }
            if !isFirst { Tag.p(say("Drop export.zip anywhere on this page.")) }
            Tag.label.class(isFirst ? "button" : "button quiet")() {
                say("Choose a file")
                Tag.input.set("type", "file").flag("multiple")
            }
            Tag.div.working.flag("hidden", progress == nil).set("data-sending", say("Sending…"))
                .set(
                    "data-reading", say("Importing…"))() {
                    Parts.meter(progress ?? 0, label: say("Import"))
                    Tag.p.set("role", "status")(progress == nil ? "" : say("Importing…"))
                }
            Parts.note(say("GPX, TCX and FIT files work too. Nothing leaves this computer."))
        }
    }
}
