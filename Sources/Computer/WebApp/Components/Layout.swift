/// The frame around every page.
struct Layout: View {
    let title: String
    /// Nil for a page that is shown without signing in, which has no menu and does not follow the
    /// store.
    let section: MenuSection?
    let content: Markup

    init(title: String, section: MenuSection?, @HTML content: () -> Markup) {
        self.title = title
        self.section = section
        self.content = content()
    }

    var body: Markup {
        Markup.doctype
        Tag.html(["lang": environment.language.rawValue]) {
            Tag.head { head }
            Tag.body(["data-live": environment.isLive && section != nil]) {
                if section != nil {
                    menu
                }
                Tag.main(["class": section?.rawValue ?? "alone"]) {
                    if let name = environment.storeName {
                        Tag.p(["class": "owner"]) { name }
                    }
                    content
                }
                Tag.div(["id": "toast", "role": "status"])
                Tag.div(["id": "offline", "role": "status", "hidden": true]) {
                    say("Genki is not answering. Is `genki serve` still running?")
                }
            }
        }
    }

    @HTML private var head: Markup {
        Tag.meta(["charset": "utf-8"])
        Tag.meta([
            "name": "viewport",
            "content": "width=device-width, initial-scale=1, viewport-fit=cover",
        ])
        Tag.meta(["name": "color-scheme", "content": "light dark"])
        Tag.title(
            [title, environment.storeName, "Genki"].compactMap(\.self).joined(separator: " · "))
        Tag.link.link(to: "/assets/genki.css")(["rel": "stylesheet"])
        Tag.link.link(to: "/assets/insights.css")(["rel": "stylesheet"])
        Tag.link.link(to: "/assets/records.css")(["rel": "stylesheet"])
        Tag.link.link(to: "/assets/icon.svg")(["rel": "icon"])
        Tag.link.link(to: "/assets/icon.png")(["rel": "apple-touch-icon"])
        Tag.link.link(to: "/assets/manifest.json")(["rel": "manifest"])
        Tag.script.link("src", to: "/assets/app.js")(["type": "module"])
    }

    private var menu: Markup {
        Tag.nav.menu(["aria-label": "Genki"]) {
            Tag.span.brand("Genki")
            for entry in MenuSection.allCases {
                let current = entry == section ? "page" : nil
                Tag.a.link(to: entry.link)(["class": entry.rawValue, "aria-current": current]) {
                    Tag.svg(["viewBox": "0 0 24 24", "aria-hidden": "true"]) {
                        Tag.path(["d": entry.icon])
                    }
                    entry.title
                }
            }
        }
    }
}

/// A page that only says what went wrong and what to do.
struct NoticePage: View {
    let title: String
    let advice: String
    var section: MenuSection?

    var body: Markup {
        Layout(title: title, section: section) {
            Tag.section(["class": "card empty"]) {
                Tag.h1(title)
                Tag.p { Prose(advice) }
                if section != nil {
                    Tag.a.button.link(to: "/")(say("Back to Today"))
                }
            }
        }
    }
}
