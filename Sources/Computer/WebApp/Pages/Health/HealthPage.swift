import GenkiStore
import Reports
import Wording

/// Every type in the store.
struct HealthPage: View {
    let types: [TypeOverview]

    var body: Markup {
        Layout(title: say("Health"), section: .health) {
            Heading(say("Health"))
            if types.isEmpty {
                ImportCard(isFirst: true)
            } else {
                shortcuts
                Card(say("All data"), "wide health") { searchedList }
            }
            Card(say("Add a sample"), "wide health") { typePicker }
        }
    }

    private var shortcuts: Markup {
        Tag.nav(["class": "wide shortcuts", "aria-label": say("Health")]) {
            Tag.a.sleep.link(to: "/sleep")(say("Sleep"))
            Tag.a.health.link(to: "/rings")(say("Rings"))
            Tag.a.walk.link(to: "/workouts")(say("Workouts"))
        }
    }

    /// `page.js` hides the rows that do not match.
    @HTML private var searchedList: Markup {
        Tag.input([
            "type": "search", "id": "search", "placeholder": say("Search"),
            "aria-label": say("Search"),
        ])
        Tag.ul(["class": "rows searched"]) {
            for overview in types {
                row(for: overview)
            }
        }
        Tag.p.note(["id": "no-match", "hidden": true]) { say("Nothing in the store matches that.") }
    }

    private func row(for overview: TypeOverview) -> some View {
        let inventory = overview.inventory
        let note = say(
            "\(Localized.samples(inventory.count)), to \(Localized.date(of: inventory.last))")
        return ListRow(say(name: inventory.type.title), note, link: page(of: inventory.type)) {
            Tag.b(["data-words": inventory.type.name]) {
                switch overview.latest {
                case .figure(let quantity): quantity.unit.text(quantity.value)
                case .sample(let sample): Localized.value(of: sample)
                case nil: ""
                }
            }
        }
    }

    private func page(of type: SampleType) -> Link {
        switch type {
        case .sleepAnalysis: "/sleep"
        case .workout: "/workouts"
        default: "/health/\(type.nameInLinks)"
        }
    }

    private var typePicker: some View {
        let options = SampleType.all.filter(\.isQuantityOrCategory).map {
            Picker.Option(value: $0.name, title: say(name: $0.title))
        }
        return QueryForm("/health/open", submit: say("Open")) {
            Picker(
                title: say("Type"), name: "type", options: options.sorted { $0.title < $1.title },
                selected: SampleType.bodyMass.name)
        }
    }
}

extension SampleType {
    /// Two types from outside the catalogue could share a name.
    var nameInLinks: String { isKnown ? name : identifier }
}
