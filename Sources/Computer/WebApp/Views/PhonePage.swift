import Credentials
import HealthCore

protocol PhoneFacts {
    /// The address at which a phone reaches this server.
    var origin: String { get }
    var isReachable: Bool { get }
    var devices: [Token] { get }
    /// A token that was made in the last minutes. It cannot be shown again later.
    var newToken: String? { get }
}

struct PhonePage<Facts: PhoneFacts>: View {
    let facts: Facts

    var body: Markup {
        Layout(title: say("Your phone"), section: .settings) {
            Parts.heading(say("Your phone"), back: ("/settings", say("Settings")))
            Parts.card(say("Pair a phone"), "half settings") {
                if !facts.isReachable {
                    Tag.p.warning {
                        Parts.prose(
                            say(
                                "Only this computer can reach Genki. Start it with `genki serve --lan` to let your phone in."
                            ))
                    }
                }
                if let token = facts.newToken {
                    QRCode("\(facts.origin)/setup#\(token)").picture(
                        label: say("Scan this to copy the settings on the phone."))
                    Parts.note(say("Scan this to copy the settings on the phone."))
                    Parts.note(
                        say("The token can write and cannot read. It is shown for ten minutes."))
                } else {
                    Parts.form("/phone/pair", submit: say("Pair")) {
                        Parts.field(
                            say("The phone's name"), "name",
                            value: facts.devices.isEmpty ? "iPhone" : nil)
                    }
                }
            }
            Parts.card(say("Devices"), "half settings") {
                if facts.devices.isEmpty { Parts.note(say("No phone is paired yet.")) }
                Tag.ul.rows {
                    for device in facts.devices {
                        let contact =
                            device.lastContact.map { say("Last contact \(Words.moment($0))") }
                            ?? say("No contact yet")
                        Parts.row(device.name, contact) {
                            Parts.action(
                                say("Revoke"), "/phone/revoke", ["name": device.name],
                                classes: "quiet danger")
                        }
                        if let error = device.lastError { Tag.li { Tag.p.warning(error) } }
                    }
                }
            }
            PhoneSettings(origin: facts.origin, token: facts.newToken ?? "TOKEN")
        }
    }
}

/// What the QR code opens. The token stays in the address's fragment, and a script puts it into the page.
struct SetupPage: View {
    let origin: String

    var body: Markup {
        Layout(title: say("Pair a phone"), section: nil) {
            Parts.heading(say("Pair a phone"))
            PhoneSettings(origin: origin, token: "TOKEN")
        }
    }
}

private struct PhoneSettings: View {
    let origin: String
    let token: String

    var body: Markup {
        Parts.card(say("For every app"), "wide settings") {
            Tag.div.fields {
                for (title, value) in [
                    ("URL", "\(origin)/api/v1/import"), (say("Header name"), "Authorization"),
                    (say("Header value"), "Bearer \(token)"),
                ] {
                    Tag.label {
                        title
                        Tag.input.flag("readonly").flag("data-copy").set("value", value)
                    }
                }
            }
        }
        steps(
            "Health Auto Export (iOS)",
            [
                say("Add an automation of the type REST API, with the URL and the header above."),
                say("Data type: Health Metrics. Format: JSON, version 2."),
                say("Summarize Data: on. Time Grouping: minutes or hours."),
                say("Date range: Default or Previous 7 Days. Since Last Sync misses late samples."),
                say("Add a second automation for Workouts, with routes."),
            ])
        steps(
            "Health Connect Webhook (Android)",
            [
                say("Add a webhook with the URL, and the header as a custom header."),
                say("Delivery format: JSON."),
                say("Turn on steps, distance and whatever else you want."),
            ])
        steps(
            say("Shortcuts (iOS, free)"),
            [
                say(
                    "Find Health Samples: Steps, start date is today, from one source, grouped by day."
                ),
                say("Get Contents of URL: POST, with the URL and the header above."),
                say(
                    "Request body: JSON, a dictionary `totals` with `steps` set to the sample's value."
                ),
                say("Run it from a time-of-day automation."),
            ])
    }

    @HTML private func steps(_ title: String, _ steps: [String]) -> Markup {
        Parts.card(title, "third settings") {
            Tag.ol { for step in steps { Tag.li { Parts.prose(step) } } }
        }
    }
}
