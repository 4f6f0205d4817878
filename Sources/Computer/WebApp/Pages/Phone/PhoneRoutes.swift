import Credentials
import Foundation
import GenkiStore

extension Page {
    static var phone: Page {
        Page(
            routes: [
                .view("/phone", make: PhoneRoutes.page),
                .view("/setup", for: .anyone) {
                    SetupPage(origin: $0.site.address.origin(of: $0.request))
                },
                .action("/phone/pair", run: PhoneRoutes.pair),
                .action("/phone/renew", run: PhoneRoutes.pairAgain),
                .saving("/phone/narrow") { call, form in
                    try await call.store.write { try $0.narrowToken(named: form.text("name")) }
                },
                .action("/phone/revoke", run: PhoneRoutes.revoke),
            ],
            specimens: [
                Specimen("phone") {
                    let device = Token(
                        name: "iPhone", permissions: [.writeEverything], lastContact: Fakes.now,
                        lastError: "The upload has totals for weeks or longer.")
                    return PhonePage(
                        origin: Fakes.origin, isReachable: true, devices: [device],
                        newToken: "example")
                },
                Specimen("phone-empty") {
                    PhonePage(
                        origin: Origin(usesTLS: false, authority: "localhost"), isReachable: false,
                        devices: [])
                },
                Specimen("setup") { SetupPage(origin: Fakes.origin) },
            ])
    }
}

/// A token that was just made. The store keeps only its hash, so the server holds it for as long as
/// the page shows it.
struct Pairing {
    static let timeShown = 10 * Seconds.perMinute

    let name: String
    let token: String
    let shownUntil: Date
}

extension Call {
    /// Every token. A request that only reads leaves its time with the server, not in the store.
    func devices() async throws -> [Token] {
        try await store.read { try $0.tokens() }.map { stored in
            var token = stored
            token.lastContact = site.gatekeeper.lastContacts[token.name] ?? token.lastContact
            return token
        }
    }
}

@MainActor
private enum PhoneRoutes {
    static func page(_ call: Call) async throws -> any View {
        let address = call.site.address
        let devices = try await call.devices()
        var page = PhonePage(
            origin: address.phoneOrigin ?? address.origin(of: call.request),
            isReachable: address.phoneOrigin != nil, devices: devices,
            certificateHash: address.ownCertificateHash)
        if let pairing = call.site.newPairing, pairing.shownUntil > call.store.now {
            let wasRevoked = !devices.contains { $0.name == pairing.name }
            page.newToken = wasRevoked ? nil : pairing.token
        }
        return page
    }

    static func pair(_ call: Call, _ form: Form) async throws {
        let name = form.text("name")
        let token = try await call.store.write {
            try $0.createToken(named: name, permissions: [.actAsPhone])
        }
        call.site.newPairing = Pairing(
            name: name, token: token, shownUntil: call.store.now + Pairing.timeShown)
    }

    static func pairAgain(_ call: Call, _ form: Form) {
        let name = form.text("name")
        let question = Confirmation(
            question: say("Pair \(name) again?"),
            detail: say("Its token stops working, and you get a new code for it."),
            verb: say("Pair again"))
        call.confirm(question) {
            let token = try await call.store.write { try $0.renewToken(named: name) }
            call.site.newPairing = Pairing(
                name: name, token: token, shownUntil: call.store.now + Pairing.timeShown)
        }
    }

    static func revoke(_ call: Call, _ form: Form) {
        let name = form.text("name")
        let question = Confirmation(
            question: say("Revoke \(name)?"),
            detail: say("Its token stops working. Its data stays."),
            verb: say("Revoke"))
        call.confirm(question) {
            try await call.store.write { try $0.revokeToken(named: name) }
        }
    }
}

extension Fakes {
    fileprivate static let origin = Origin(usesTLS: false, authority: "genki.example")
}
