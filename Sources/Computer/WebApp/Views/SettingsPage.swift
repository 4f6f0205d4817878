import Foundation
import GenkiStore
import Preferences
import Wording

protocol SettingsFacts {
    var goal: Double { get }
    var preferences: Preferences { get }
    var sources: [SourceInventory] { get }
    var clients: [ClientRecord] { get }
    /// Nil where the server cannot be reached from a phone.
    var signInAddress: String? { get }
}

struct SettingsPage<Facts: SettingsFacts>: View {
    let facts: Facts

    var body: Markup {
        Layout(title: say("Settings"), section: .settings) {
            Parts.heading(say("Settings"))
            Parts.card(say("Daily goal"), "half walk") {
                Parts.form("/settings/goal", submit: say("Save")) {
                    Parts.field(
                        environment.unit.symbol, "goal", type: "number",
                        value: ((environment.unit.length(facts.goal) * 100).rounded() / 100)
                            .shortestText)
                    Parts.field(
                        say("From"), "from", type: "date", value: environment.today.description)
                }
            }
            Parts.card(say("Units and language"), "half settings") {
                Parts.form("/settings/display", submit: say("Save")) {
                    Parts.choice(
                        say("Units"), "units",
                        [
                            ("", environment.unit.symbol + " · " + say("as they are")),
                            ("metric", say("Metric")),
                            ("imperial", say("Imperial")), ("export", say("As on the phone")),
                        ])
                    Parts.choice(
                        say("Language"), "language",
                        [("auto", say("As the browser")), ("en", "English"), ("ja", "日本語")],
                        selected: facts.preferences.language)
                }
            }
            Parts.card(say("Time zone"), "half settings") { timeZone }
            Parts.card(say("Source order"), "half settings") { sources }
            Parts.card(say("Your phone"), "half settings", more: "/phone") {
                if let address = facts.signInAddress {
                    Parts.disclosure(say("Show the code that signs a phone in")) {
                        QRCode(address).picture(label: say("Show the code that signs a phone in"))
                    }
                } else {
                    Parts.note(
                        say(
                            "Only this computer can reach Genki. Start it with `genki serve --lan` to let your phone in."
                        ))
                }
                Tag.a.class("button quiet").link(to: "/phone")(
                    say("Keep Genki current from a phone"))
            }
            Parts.card(say("Clients"), "half settings") { clients }
            Parts.card(say("Map tiles"), "half settings") {
                Parts.note(
                    say(
                        "Tiles show a server where you walk, so maps have none until you name one, such as \("https://tile.openstreetmap.org/{z}/{x}/{y}.png")"
                    ))
                Parts.form("/settings/tiles", submit: say("Save")) {
                    Parts.field(
                        say("Tile server"), "tiles", value: facts.preferences.tiles,
                        isRequired: false)
                }
            }
            Parts.card(say("Backup"), "half settings") {
                Parts.note(say("One file with everything. `genki restore` puts it back."))
                Tag.div.buttons {
                    Tag.a.button.link(to: "/settings/backup")(say("Download a backup"))
                    Parts.action(
                        say("Sign out everywhere"), "/settings/sign-out", classes: "quiet danger")
                }
            }
            ImportCard()
        }
    }

    @HTML private var timeZone: Markup {
        Tag.ul.rows {
            Parts.row(environment.calendar.timeZone.name, say("Home")) {}
            for (day, zone) in environment.calendar.changes.sorted(by: { $0.key < $1.key }) {
                Parts.row(zone.name, say("from \(Words.date(day))")) {
                    Parts.action(
                        "✕", "/settings/zone", ["zone": "", "from": day.description],
                        label: say("Remove \(zone.name)"),
                        classes: "icon")
                }
            }
        }
        Parts.form("/settings/zone", submit: say("Save")) {
            Parts.field(say("Zone, such as Asia/Tokyo"), "zone")
            Parts.field(say("From, for a move or a trip"), "from", type: "date", isRequired: false)
        }
    }

    @HTML private var sources: Markup {
        Parts.note(say("Where sources overlap in time, only the first in your order counts."))
        Tag.ul.rows {
            for (index, source) in facts.sources.enumerated() {
                Parts.row(source.name, say("\(source.count.grouped) samples")) {
                    Parts.action(
                        "↑", "/settings/sources", ["name": source.name],
                        label: say("Move \(source.name) up"),
                        classes: "icon", isEnabled: index > 0)
                }
            }
        }
    }

    @HTML private var clients: Markup {
        if facts.clients.isEmpty { Parts.note(say("No program has asked for access.")) }
        for client in facts.clients {
            Parts.disclosure(client.name) {
                Parts.form("/settings/clients", submit: say("Save")) {
                    Parts.hidden("client", client.name)
                    PermissionList(
                        all: client.granted.union(client.refused).union(client.pending),
                        checked: client.granted)
                }
            }
        }
    }
}

struct PermissionList: View {
    let all: Set<Permission>
    let checked: Set<Permission>

    var body: Markup {
        for permission in all.sorted() {
            Tag.label.check {
                Tag.input.set("type", "checkbox").set("name", permission.writes ? "write" : "read")
                    .set(
                        "value", permission.subject
                    ).flag("checked", checked.contains(permission))
                permission.writes
                    ? say("Write: \(say(name: permission.title))")
                    : say("Read: \(say(name: permission.title))")
            }
        }
    }
}
