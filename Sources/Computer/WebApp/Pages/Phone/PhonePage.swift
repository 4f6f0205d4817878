import Credentials
import Foundation
import Sharing

struct PhonePage: View {
    static var howToReach: String {
        say(
            """
            Only this computer can reach Genki. \
            Start it with `genki serve --lan` to let your phone in.
            """)
    }

    /// Where a phone reaches this server.
    let origin: Origin
    let isReachable: Bool
    let devices: [Token]
    /// A token that was made in the last minutes. It cannot be shown again later.
    var newToken: String?
    var certificateHash: String?

    var body: Markup {
        Layout(title: say("Your phone"), section: .settings) {
            Heading(say("Your phone"), back: MenuSection.settings.back)
            Card(say("Pair a phone"), "half settings") { pairing }
            Card(say("Devices"), "half settings") { deviceList }
            if let newToken, let server = URL(string: origin.description) {
                let code = PairingCode(
                    server: server, token: newToken, certificateHash: certificateHash)
                Card(say("Genki for iPhone"), "wide settings") { codeForApp(code) }
            }
            PhoneInstructions(origin: origin, token: newToken)
        }
    }

    @HTML private func codeForApp(_ code: PairingCode) -> Markup {
        let advice = say("With Genki's app on the iPhone, point the Camera at this.")
        QRCode(code.link).picture(label: advice)
        Note(advice)
        Tag.ul.rows { CopyableRow(title: say("Pairing code"), value: code.link) }
    }

    @HTML private var pairing: Markup {
        if !isReachable {
            Tag.p.warning { Prose(Self.howToReach) }
        }
        if let newToken {
            let advice = say("Scan this to copy the settings on the phone.")
            QRCode("\(origin)/setup#\(newToken)").picture(label: advice)
            Note(advice)
            Note(
                say("The token can only add and correct its own data. It is shown for ten minutes.")
            )
        } else {
            PostForm("/phone/pair", submit: say("Pair")) {
                InputField(
                    title: say("The phone's name"), name: "name",
                    value: devices.isEmpty ? "iPhone" : nil)
            }
        }
    }

    @HTML private var deviceList: Markup {
        if devices.isEmpty {
            Note(say("No phone is paired yet."))
        }
        Tag.ul.rows {
            for device in devices {
                ListRow(device.name, contact(of: device)) {
                    if device.permissions.contains(.actAsPhone) {
                        ActionButton(
                            title: say("Pair again"), action: "/phone/renew",
                            values: ["name": device.name])
                    }
                    ActionButton(
                        title: say("Revoke"), action: "/phone/revoke",
                        values: ["name": device.name], look: .dangerous)
                }
                if device.mayRewriteHistory {
                    Tag.li { narrowing(of: device) }
                }
                if let error = device.lastError {
                    Tag.li { Tag.p.warning(say(message: error)) }
                }
            }
        }
    }

    @HTML private func narrowing(of device: Token) -> Markup {
        Tag.p.warning(say("This token can rewrite all your history. A phone needs less."))
        ActionButton(
            title: say("Narrow it"), action: "/phone/narrow", values: ["name": device.name])
    }

    private func contact(of device: Token) -> String {
        guard let moment = device.lastContact else { return say("No contact yet") }
        return say("Last contact \(Localized.moment(moment))")
    }
}

/// What the QR code opens. The token stays in the address's fragment, and a script puts it into the
/// page.
struct SetupPage: View {
    let origin: Origin

    var body: Markup {
        Layout(title: say("Pair a phone"), section: nil) {
            Heading(say("Pair a phone"))
            PhoneInstructions(origin: origin, token: nil)
        }
    }
}
