import Foundation
import GenkiStore
import Preferences
import Reports
import Wording

struct SettingsPage: View {
    /// Today's, in metres.
    let goal: Double
    let overview: SettingsOverview
    /// Nil where a phone cannot reach the server.
    var signInLink: String?

    var body: Markup {
        Layout(title: say("Settings"), section: .settings) {
            Heading(say("Settings"))
            Card(say("Daily goal"), "half walk") { goalForm }
            Card(say("Units and language"), "half settings") { displayForm }
            Card(say("Time zone"), "half settings") { timeZones }
            Card(say("Source order"), "half settings") { sourceOrder }
            Card(say("Your phone"), "half settings", more: "/phone") { phone }
            Card(say("Clients"), "half settings") { clientForms }
            Card(say("Map tiles"), "half settings") { tiles }
            Card(say("Backup"), "half settings") { backup }
            Card(say("Whose store is this?"), "half settings") { nameForm }
            Card(say("Imports and erasing"), "half settings", more: "/data") {
                LinkButton(title: say("Undo an import, or erase data"), link: "/data")
            }
            ImportCard()
        }
    }

    private var goalForm: some View {
        let unit = environment.unit
        let toHundredths = (unit.length(goal) * 100).rounded() / 100
        return PostForm("/settings/goal", submit: say("Save")) {
            InputField(
                title: unit.symbol, name: "goal", kind: .number, value: toHundredths.shortestText)
            InputField(
                title: say("From"), name: "from", kind: .date, value: environment.today.description)
        }
    }

    private var nameForm: some View {
        PostForm("/settings/name", submit: say("Save")) {
            InputField(
                title: say("A name for every page to show"), name: "name",
                value: overview.preferences.storeName, isRequired: false)
        }
    }

    private var displayForm: some View {
        let units = [
            Picker.Option(value: "", title: environment.unit.symbol + " · " + say("as they are")),
            Picker.Option(value: UnitSystem.metric.rawValue, title: say("Metric")),
            Picker.Option(value: UnitSystem.imperial.rawValue, title: say("Imperial")),
            Picker.Option(value: UnitSystem.export.rawValue, title: say("As on the phone")),
        ]
        let languages = [
            Picker.Option(value: "auto", title: say("As the browser")),
            Picker.Option(value: Language.english.rawValue, title: "English"),
            Picker.Option(value: Language.japanese.rawValue, title: "日本語"),
        ]
        return PostForm("/settings/display", submit: say("Save")) {
            Picker(title: say("Units"), name: "units", options: units)
            Picker(
                title: say("Language"), name: "language", options: languages,
                selected: overview.preferences.language)
        }
    }

    @HTML private var timeZones: Markup {
        Tag.ul.rows {
            ListRow(environment.calendar.timeZone.name, say("Home"))
            for (day, zone) in environment.calendar.changes.sorted(by: { $0.key < $1.key }) {
                ListRow(zone.name, say("from \(Localized.date(day))")) {
                    ActionButton.remove(
                        zone.name, action: "/settings/zone",
                        values: ["zone": "", "from": day.description])
                }
            }
        }
        PostForm("/settings/zone", submit: say("Save")) {
            InputField(title: say("Zone, such as Asia/Tokyo"), name: "zone")
            InputField(
                title: say("From, for a move or a trip"), name: "from", kind: .date,
                isRequired: false)
        }
    }

    @HTML private var sourceOrder: Markup {
        Note(say("Where sources overlap in time, only the first in your order counts."))
        Tag.ul.rows {
            for source in overview.sources {
                let months = [source.span.lowerBound, source.span.upperBound].map {
                    Localized.monthAndYear(environment.calendar.day(of: $0))
                }
                let note = "\(months.joined(separator: " – ")) · \(Localized.samples(source.count))"
                ListRow(source.name, note) {
                    ActionButton(
                        title: "↑", action: "/settings/sources", values: ["name": source.name],
                        look: .icon,
                        label: say("Move \(source.name) up"),
                        isEnabled: source != overview.sources.first)
                }
            }
        }
    }

    @HTML private var phone: Markup {
        if let signInLink {
            let title = say("Show the code that signs a phone in")
            Disclosure(title) { QRCode(signInLink).picture(label: title) }
        } else {
            Note(PhonePage.howToReach)
        }
        LinkButton(title: say("Keep Genki current from a phone"), link: "/phone")
    }

    @HTML private var clientForms: Markup {
        if overview.clients.isEmpty {
            Note(say("No program has asked for access."))
        }
        if overview.clients.contains(where: { $0.granted.contains(.writeEverything) }) {
            LinkButton(title: say("Narrow tokens that can rewrite your history"), link: "/phone")
        }
        for client in overview.clients {
            Disclosure(client.name) {
                PostForm("/settings/clients", submit: say("Save")) {
                    HiddenField(name: "client", value: client.name)
                    PermissionList(all: client.allPermissions, checked: client.granted)
                }
            }
        }
    }

    @HTML private var tiles: Markup {
        Note(
            say(
                """
                Tiles show a server where you walk, so maps have none until you name one, \
                such as \(TileServer.example)
                """))
        PostForm("/settings/tiles", submit: say("Save")) {
            InputField(
                title: say("Tile server"), name: "tiles",
                value: overview.preferences.tiles?.address,
                isRequired: false)
        }
    }

    @HTML private var backup: Markup {
        Note(say("One file with everything. `genki restore` puts it back."))
        Tag.div.buttons {
            Tag.a.button.link(to: "/settings/backup")(say("Download a backup"))
            ActionButton(
                title: say("Sign out everywhere"), action: "/settings/sign-out", look: .dangerous)
        }
    }
}
