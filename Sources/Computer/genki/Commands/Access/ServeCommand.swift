import CommandTable
import Credentials
import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Platform
import WebApp

@MainActor
enum ServeCommand {
    private static let standardPort = 8310
    private static let anyFreePort = 0
    private static let largestPEMFile = 1 << 20

    static let all: [Command<Action>] = [
        Command(
            "serve", "Run the web app and the HTTP API",
            options: [
                Option("host", "ADDRESS", "The address to listen on. Default: 127.0.0.1"),
                Option("port", "N", "Default: \(standardPort); \(anyFreePort) picks a free one"),
                Option(flag: "lan", "Let phones on your network in"),
                Option(flag: "open", "Open the browser"),
                Option(
                    flag: "own-cert",
                    "Serve HTTPS with a certificate that Genki makes and its app trusts"),
                Option("cert", "FILE", "Serve HTTPS with this PEM certificate"),
                Option("key", "FILE", "The certificate's PEM key"),
                Option(
                    "public-url", "URL",
                    "The address of a proxy in front, or the certificate's name"),
            ],
            examples: [
                "serve --open", "serve --lan", "serve --lan --own-cert",
                "serve --public-url https://laptop.example.ts.net",
            ],
            run: run)
    ]

    private static func run(_ session: Session) async throws {
        let arguments = session.arguments
        let host = arguments["host"] ?? (arguments.has("lan") ? "0.0.0.0" : "127.0.0.1")
        let store = try session.storeInItsOwnZone
        let own = try ownCertificate(session)
        let tls =
            try own.map { Server.Certificate(chain: $0.text, key: $0.text) }
            ?? certificate(arguments)
        let listener = try listen(on: host, session)

        var address = SiteAddress(host: host, port: listener.port)
        address.usesTLS = tls != nil
        address.ownCertificateHash = own?.hash
        address.publicOrigin = try arguments["public-url"].map(publicOrigin)
        let site = Site(store: store, address: address)
        site.signInLinkDidChange = { [unowned site] in
            let link = site.signInLink(at: site.address.ownOrigin)
            session.output.remark("Signed out everywhere. The new link is \(link)")
        }
        let server = Server(scratchFolder: store.scratchFolder) { await site.admit($0) }
        try await Signals.cancelling(exitStatusWhenStuck: ExitStatus.done.rawValue) {
            try await server.run(on: listener, tls: tls) { try await announce(site, session) }
        }
    }

    private static func announce(_ site: Site, _ session: Session) throws {
        let output = session.output
        let link = site.signInLink(at: site.address.ownOrigin)
        try output.reply(json: ["address": link], text: link)
        try output.flush()
        output.remark("Open that link to sign in. Ctrl-C stops Genki.")
        if let hash = site.address.ownCertificateHash {
            output.remark(
                "A browser asks once whether to trust the certificate. Its SHA-256 is\n\(hash)")
        }
        if site.address.isOnNetwork {
            warnOfNetwork(isEncrypted: site.address.usesTLS, to: output)
        }
        if let origin = site.address.phoneOrigin {
            let phoneLink = site.signInLink(at: origin)
            output.remark("On your phone: \(phoneLink)")
            if File.standardError.isTerminal {
                try? File.standardError.write(QRCode(phoneLink).terminalText + "\n")
            }
        }
        if session.arguments.has("open") {
            Computer.openBrowser(at: link)
        }
    }

    private static func warnOfNetwork(isEncrypted: Bool, to output: Output) {
        output.remark(
            """
            Every device on your network can now reach Genki. \
            Each still needs the link or a token to see anything.
            """)
        guard !isEncrypted else { return }
        output.remark(
            """
            This is plain HTTP: whoever can watch the network can read your data and that link. \
            Use it at home only, or add --own-cert.
            """)
    }

    /// Only the standard port gives way to a free one; a port that was asked for must be had.
    private static func listen(on host: String, _ session: Session) throws -> Listener {
        if let port = try session.arguments.integer("port", in: anyFreePort...Int(UInt16.max)) {
            return try Listener(host: host, port: port)
        }
        do {
            return try Listener(host: host, port: standardPort)
        } catch let error as HealthError where error.code == .busy {
            session.output.remark(
                """
                Port \(standardPort) is taken, so Genki uses another. \
                Paired phones will not find it there.
                """)
            return try Listener(host: host, port: anyFreePort)
        }
    }

    private static func ownCertificate(_ session: Session) throws -> OwnCertificate? {
        guard session.arguments.has("own-cert") else { return nil }
        guard !session.arguments.hasAny("cert", "key", "public-url") else {
            throw UsageError("--own-cert goes without --cert, --key and --public-url.")
        }
        return try OwnCertificate(in: session.folder)
    }

    private static func certificate(_ arguments: Arguments) throws -> Server.Certificate? {
        guard arguments.hasAny("cert", "key") else { return nil }
        guard let chainPath = arguments["cert"], let keyPath = arguments["key"] else {
            throw UsageError("--cert and --key go together.")
        }
        func text(at path: String) throws -> String {
            String(
                decoding: try File(reading: path).bytes(at: nil, count: largestPEMFile),
                as: UTF8.self)
        }
        return Server.Certificate(chain: try text(at: chainPath), key: try text(at: keyPath))
    }

    private static func publicOrigin(_ text: String) throws -> Origin {
        guard let origin = Origin(text) else {
            throw UsageError("Write --public-url like https://genki.example, with no path.")
        }
        return origin
    }
}
