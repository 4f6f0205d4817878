import HealthCore
import HealthJSON

/// The frame around every page.
struct Layout: View {
    enum Section: CaseIterable {
        case today, walk, caffeine, health, settings

        var entry: (link: Link, title: String) {
            switch self {
            case .today: ("/", say("Today"))
            case .walk: ("/walk", say("Walk"))
            case .caffeine: ("/caffeine", say("Caffeine"))
            case .health: ("/health", say("Health"))
            case .settings: ("/settings", say("Settings"))
            }
        }

        /// A path in a square of 24.
        var icon: String {
            switch self {
            case .today: "M12 3a9 9 0 1 0 9 9M12 7.500a4.500 4.500 0 1 0 4.500 4.500"
            case .walk:
                "M13 4.500a.6.6 0 1 0 .01 0M7 12l1-3 4-1 2 3 3 1M12 8l-1.500 6 3.500 3v4M10.500 14l-1 4-2.500 3"
            case .caffeine:
                "M4 9h13v5a6 6 0 0 1-6 6h-1a6 6 0 0 1-6-6zM17 10h1a3 3 0 0 1 0 6h-1.500M8 3v3M13 3v3"
            case .health:
                "M12 20C5 15 3 12 3 8.500A4.500 4.500 0 0 1 12 7a4.500 4.500 0 0 1 9 1.500C21 12 19 15 12 20z"
            case .settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0"
            }
        }
    }

    let title: String
    /// Nil for a page that is shown without signing in, which has no menu and does not follow the store.
    let section: Section?

    let content: Markup

    init(title: String, section: Section?, @HTML content: () -> Markup) {
        (self.title, self.section, self.content) = (title, section, content())
    }

    var body: Markup {
        Markup.doctype
        Tag("html").set("lang", environment.language.rawValue)() {
            Tag("head")() { head }
            Tag("body").flag("data-live", environment.isLive && section != nil)() {
                if section != nil { menu }
                Tag("main").class(section.map { "\($0)" } ?? "alone")() { content }
                Tag.div.set("id", "toast").set("role", "status")
                Tag.div.set("id", "offline").set("role", "status").flag("hidden")(
                    say("Genki is not answering. Is `genki serve` still running?"))
            }
        }
    }

    @HTML private var head: Markup {
        Tag.meta.set("charset", "utf-8")
        Tag.meta.set("name", "viewport").set(
            "content", "width=device-width, initial-scale=1, viewport-fit=cover")
        Tag.meta.set("name", "color-scheme").set("content", "light dark")
        Tag("title")("\(title) · Genki")
        Tag.link.set("rel", "stylesheet").link(to: "/assets/genki.css")
        Tag.link.set("rel", "icon").link(to: "/assets/icon.svg")
        Tag.link.set("rel", "apple-touch-icon").link(to: "/assets/icon.png")
        Tag.link.set("rel", "manifest").link(to: "/assets/manifest.json")
        Tag("script").set("type", "module").link("src", to: "/assets/app.js")
    }

    @HTML private var menu: Markup {
        Tag.nav.menu.set("aria-label", "Genki")() {
            Tag.span.brand("Genki")
            for each in Section.allCases {
                Tag.a.link(to: each.entry.link).class("\(each)").set(
                    "aria-current", each == section ? "page" : nil)() {
                        Tag.svg.set("viewBox", "0 0 24 24").set("aria-hidden", "true")() {
                            Tag.path.set("d", each.icon)
                        }
                        each.entry.title
                    }
            }
        }
    }
}

/// A page that only says what went wrong and what to do.
struct NoticePage: View {
    let title: String
    let advice: String
    var section: Layout.Section?

    var body: Markup {
        Layout(title: title, section: section) {
            Tag.section.class("card empty")() {
                Tag.h1(title)
                Tag.p { Parts.prose(advice) }
                if section != nil { Tag.a.button.link(to: "/")(say("Back to Today")) }
            }
        }
    }
}
