/// A titled box.
struct Card: View {
    let title: String
    let classes: String
    let more: Link?
    let content: Markup

    /// - Parameters:
    ///   - classes: A width (`wide`, `most`, `half`, `third`) and a tint, from `genki.css`.
    ///   - more: Where the title leads.
    init(_ title: String, _ classes: String, more: Link? = nil, @HTML content: () -> Markup) {
        self.title = title
        self.classes = classes
        self.more = more
        self.content = content()
    }

    var body: Markup {
        Tag.section(["class": "card \(classes)"]) {
            Tag.h2 {
                if let more {
                    Tag.a.link(to: more)(title)
                } else {
                    title
                }
            }
            content
        }
    }
}

/// Content that is folded away until its title is pressed.
struct Disclosure: View {
    let title: String
    let isOpen: Bool
    let content: Markup

    init(_ title: String, isOpen: Bool = false, @HTML content: () -> Markup) {
        self.title = title
        self.isOpen = isOpen
        self.content = content()
    }

    var body: Markup {
        Tag.details(["open": isOpen]) {
            Tag.summary(title)
            content
        }
    }
}

/// One line of a `Tag.ul.rows`: a title with a note under it, and something at its right.
struct ListRow: View {
    let title: String
    let note: String?
    let link: Link?
    let trailing: Markup

    init(
        _ title: String, _ note: String? = nil, link: Link? = nil,
        @HTML trailing: () -> Markup = { Markup("") }
    ) {
        self.title = title
        self.note = note
        self.link = link
        self.trailing = trailing()
    }

    var body: Markup {
        let container = link.map { Tag.a.link(to: $0) } ?? Tag.div
        Tag.li {
            container.what {
                Tag.span(title)
                if let note {
                    Tag.small(note)
                }
            }
            Tag.div.trailing { trailing }
        }
    }
}

struct DataTable: View {
    let titles: [String]
    let rows: [[String]]

    var body: Markup {
        Tag.table {
            Tag.thead {
                Tag.tr {
                    for title in titles {
                        Tag.th(["scope": "col"]) { title }
                    }
                }
            }
            Tag.tbody {
                for row in rows {
                    Tag.tr {
                        for cell in row {
                            Tag.td(cell)
                        }
                    }
                }
            }
        }
    }
}
