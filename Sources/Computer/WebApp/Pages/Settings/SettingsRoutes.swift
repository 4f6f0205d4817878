import Credentials
import Foundation
import GenkiStore
import HTTPServer
import Platform
import Preferences
import Reports
import Walk
import Wording

extension Page {
    static var settings: Page {
        Page(
            routes: [
                .view("/settings", make: SettingsRoutes.page),
                .get("/settings/backup", handle: SettingsRoutes.downloadBackup),
                .saving("/settings/goal", run: SettingsRoutes.setGoal),
                .action("/settings/display", run: SettingsRoutes.setUnitsAndLanguage),
                .saving("/settings/zone", run: SettingsRoutes.setTimeZone),
                .saving("/settings/tiles") { call, form in
                    try await call.store.write {
                        try $0.updateWebPreferences { try $0.setTiles(form.text("tiles")) }
                    }
                },
                .action("/settings/streets", run: SettingsRoutes.offerStreets),
                .action("/settings/name") { call, form in
                    try await call.store.write {
                        try $0.updateWebPreferences { try $0.setStoreName(form.text("name")) }
                    }
                    call.site.tabs.sendAll(to: "/settings")
                },
                .action("/settings/sources") { call, form in
                    try await call.store.write { try $0.moveSourceUp(form.text("name")) }
                },
                .saving("/settings/clients", run: SettingsRoutes.setPermissions),
                .action("/settings/sign-out", run: SettingsRoutes.signOutEverywhere),
            ],
            specimens: [
                Specimen("settings") {
                    let sources = [
                        SourceInventory(
                            name: "Watch", kind: .watch, count: 120_000,
                            span: Fakes.now - 900 * Seconds.perDay...Fakes.now),
                        SourceInventory(
                            name: "iPhone", kind: .phone, count: 45_000,
                            span: Fakes.now - 2000 * Seconds.perDay...Fakes.now),
                    ]
                    return SettingsPage(
                        goal: Goals.standard,
                        overview: SettingsOverview(sources: sources, clients: [Fakes.client]),
                        signInLink: "http://genki.example/")
                },
                Specimen("settings-empty") {
                    SettingsPage(
                        goal: Goals.standard, overview: SettingsOverview(sources: [], clients: []))
                },
            ])
    }
}

@MainActor
private enum SettingsRoutes {
    static func page(_ call: Call) async throws -> any View {
        SettingsPage(
            goal: try await call.walk().report.day.goal,
            overview: try await call.store.read(SettingsOverview.init(from:)),
            signInLink: call.site.address.phoneOrigin.map(call.site.signInLink))
    }

    static func downloadBackup(_ call: Call) async throws -> Response {
        let folder = try Drafts.makeFolder(in: call.store.scratchFolder)
        // The open file outlives its name, until the download ends.
        defer { Drafts.remove(folder) }
        let path = folder + "/backup"
        try await call.store.backUp(to: URL(filePath: path))
        let response = Response(
            type: "application/vnd.sqlite3", body: .file(try File(reading: path)))
        return response.download(as: "genki-\(call.environment.today).sqlite")
    }

    static func setGoal(_ call: Call, _ form: Form) async throws {
        let meters = try Goals.meters(from: form.text("goal"), in: call.environment.unit)
        let day = try form.day("from") ?? call.environment.today
        try await call.walk().setGoal(meters, from: day)
    }

    static func setUnitsAndLanguage(_ call: Call, _ form: Form) async throws {
        try await call.store.write { transaction in
            if let name = form["units"] {
                try UnitSystem(named: name).apply(in: transaction)
            }
            try transaction.updateWebPreferences { try $0.setLanguage(form.text("language")) }
        }
        // The menu changes language too, so the whole page is loaded again.
        call.tab?.go(to: "/settings")
    }

    static func setTimeZone(_ call: Call, _ form: Form) async throws {
        let zone = try form["zone"].map(TimeZone.init(named:))
        let day = try form.day("from")
        try await call.store.write { try $0.setTimeZone(zone, from: day) }
    }

    static func offerStreets(_ call: Call, _ form: Form) {
        let question = Confirmation(
            question: say("Show streets from OpenStreetMap?"),
            detail: say(
                """
                Your browser then fetches map pictures from OpenStreetMap's servers. \
                They learn your internet address and the areas that you look at, \
                and so roughly where you walk. Your routes are not sent. \
                You can turn this off in Settings.
                """),
            verb: say("Show streets"))
        call.confirm(question) {
            try await call.store.write {
                try $0.updateWebPreferences { try $0.setTiles(TileServer.example) }
            }
            // A page may fetch only from the servers that it was told of when it loaded.
            call.tab?.reload()
        }
    }

    static func setPermissions(_ call: Call, _ form: Form) async throws {
        try await call.store.write { transaction in
            guard let client = try transaction.clients().first(where: { $0.name == form["client"] })
            else {
                throw HealthError(.notFound, "There is no such client.")
            }
            let granted = client.allPermissions.intersection(form.checkedPermissions)
            let refused = client.allPermissions.subtracting(granted)
            try transaction.answer(granting: granted, refusing: refused, to: client.name)
        }
    }

    static func signOutEverywhere(_ call: Call, _ form: Form) {
        let question = Confirmation(
            question: say("Sign out everywhere"),
            detail: say("To sign in again, open the link that `genki serve` prints."),
            verb: say("OK"))
        call.confirm(question) {
            try await call.site.gatekeeper.signOutEverywhere()
            call.site.signInLinkDidChange()
            call.site.tabs.sendAll(to: "/")
        }
    }
}
