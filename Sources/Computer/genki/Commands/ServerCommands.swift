import CommandTable
import Credentials
import Foundation
import GenkiStore
import HTTPServer
import HealthJSON
import JSONText
import Platform
import WebApp
import Wording

enum ServerCommands {
    private static let standardPort = 8310

    static let all: [Command<Action>] = [
        Command(
            "serve", "Run the web app and the HTTP API",
            options: [
                Option("host", "ADDRESS", "The address to listen on. Default: 127.0.0.1"),
                Option("port", "N", "Default: \(standardPort); 0 picks a free one"),
                Option(flag: "lan", "Let phones on your network in"),
                Option(flag: "open", "Open the browser"),
                Option("cert", "FILE", "Serve HTTPS with this PEM certificate"),
                Option("key", "FILE", "The certificate's PEM key"),
                Option(
                    "public-url", "URL",
                    "The address of a proxy in front, or the certificate's name"),
            ],
            examples: [
                "serve --open", "serve --lan", "serve --public-url https://laptop.example.ts.net",
            ], serve),
        Command(
            "token create NAME", "Make a token for the HTTP API",
            options: ClientCommands.permissionOptions,
            examples: [
                "token create dashboard --read steps,distance", "token create phone --write all",
            ]
        ) { session in
            let (name, permissions) = (
                session.arguments.operands[0], try await ClientCommands.permissions(session)
            )
            let token = try await session.store.write {
                try $0.createToken(named: name, permissions: permissions)
            }
            try session.reply(["token": token], token)
            session.warn(
                permissions.isEmpty
                    ? "This token may do nothing yet: `genki clients grant` gives it permissions."
                    : "Keep it now: it cannot be shown again.")
        },
        Command("token list", "List tokens, with their last contact and error", options: [.csv]) {
            session in
            let (tokens, calendar) = try await session.store.read {
                (try $0.tokens(), try $0.calendar())
            }
            try session.list(
                tokens, keys: ["name", "read", "write", "lastContact", "lastError"],
                json: { token in
                    let rest: JSON = [
                        "name": token.name,
                        "lastContact": token.lastContact.map { calendar.isoText($0.wholeSecond) },
                        "lastError": token.lastError,
                    ]
                    return .object(rest.members + ClientCommands.json(token.permissions).members)
                }, empty: "There are no tokens.",
                columns: [
                    Column("Token", \.name), Column("May") { ClientCommands.text($0.permissions) },
                    Column("Last contact") { $0.lastContact.map(calendar.shortText) ?? noValue },
                    Column("Last error") { $0.lastError ?? "" },
                ])
        },
        Command("token revoke NAME", "Make a token stop working") { session in
            let name = session.arguments.operands[0]
            try await session.store.write { try $0.revokeToken(named: name) }
            try session.reply(["revoked": name], "Revoked \(name).")
        },
    ]

    @MainActor private static func serve(_ session: Session) async throws {
        let arguments = session.arguments
        let host = arguments["host"] ?? (arguments.has("lan") ? "0.0.0.0" : "127.0.0.1")
        let (store, tls, listener) = (
            try session.storeInItsOwnZone, try certificate(arguments),
            try listen(on: host, port: arguments.integer("port", in: 0...65535))
        )
        func origin(_ host: String) -> String {
            "\(tls == nil ? "http" : "https")://\(host.contains(":") ? "[\(host)]" : host):\(listener.port)"
        }
        let (isEverywhere, isLoopback) = (
            host == "0.0.0.0" || host == "::",
            host.hasPrefix("127.") || host == "::1" || host == "localhost"
        )
        var configuration = SiteConfiguration(port: listener.port)
        (configuration.usesTLS, configuration.publicOrigin) = (
            tls != nil, try arguments["public-url"].map(publicOrigin)
        )
        configuration.phoneOrigin =
            configuration.publicOrigin
            ?? (isLoopback
                ? nil : isEverywhere ? Listener.networkAddresses().first.map(origin) : origin(host))
        if !isLoopback { configuration.hostNames = [Computer.name, Computer.name + ".local"] }
        let site = Site(store: store, configuration: configuration)
        let address = site.signInAddress(
            at: configuration.publicOrigin ?? origin(isEverywhere ? "127.0.0.1" : host))
        try await Signals.cancelling(exitStatusWhenStuck: 0) {
            try await Server(scratchFolder: store.scratchFolder) { await site.admit($0) }.run(
                on: listener, tls: tls
            ) {
                @MainActor [configuration] in
                try session.reply(["address": address], address)
                try session.output.flush()
                session.warn("Open that link to sign in. Ctrl-C stops Genki.")
                if !isLoopback {
                    session.warn(
                        "Every device on your network can now reach Genki. Each still needs the link or a token to see anything."
                    )
                    if tls == nil {
                        session.warn(
                            "This is plain HTTP: whoever can watch the network can read your data and that link. Use it at home only."
                        )
                    }
                }
                if let phone = configuration.phoneOrigin.map(site.signInAddress) {
                    session.warn("On your phone: \(phone)")
                    if File.standardError.isTerminal {
                        try? File.standardError.write(QRCode(phone).terminalText + "\n")
                    }
                }
                if arguments.has("open") { Computer.openBrowser(at: address) }
            }
        }
    }

    /// Only the standard port gives way to a free one; a port that was asked for must be had.
    private static func listen(on host: String, port: Int?) throws -> Listener {
        do { return try Listener(host: host, port: port ?? standardPort) } catch let error
            as HealthError
            where error.code == .busy && port == nil
        {
            try? File.standardError.write(
                "Port \(standardPort) is taken, so Genki uses another. Paired phones will not find it there.\n"
            )
            return try Listener(host: host, port: 0)
        }
    }

    private static func certificate(_ arguments: Arguments) throws -> (
        certificate: String, key: String
    )? {
        guard arguments.has("cert") == arguments.has("key") else {
            throw UsageError("--cert and --key go together.")
        }
        guard let certificate = arguments["cert"], let key = arguments["key"] else { return nil }
        func text(_ path: String) throws -> String {
            String(decoding: try File(reading: path).bytes(at: nil, count: 1 << 20), as: UTF8.self)
        }
        return (try text(certificate), try text(key))
    }

    private static func publicOrigin(_ text: String) throws -> String {
        let parts = text.lowercased().split(separator: "/")
        guard parts.count == 2, ["http:", "https:"].contains(parts[0]) else {
            throw UsageError("Write --public-url like https://genki.example, with no path.")
        }
        return "\(parts[0])//\(parts[1])"
    }
}
