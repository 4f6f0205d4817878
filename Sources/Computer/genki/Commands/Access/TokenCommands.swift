import CommandTable
import Credentials
import GenkiStore
import JSONText
import Reports
import Wording

@MainActor
enum TokenCommands {
    static let all: [Command<Action>] = [
        Command(
            "token create NAME", "Make a token for the HTTP API",
            options: [
                .read, .write,
                Option(
                    flag: "phone", "May send a phone's data, and cannot read or change other data"),
            ],
            examples: [
                "token create dashboard --read steps,distance", "token create phone --phone",
            ],
            run: create),
        Command(
            "token list", "List tokens, with their last contact and error", options: [.csv],
            run: list),
        Command(
            "token narrow NAME", "Make a token that may write all a phone's; its secret stays",
            run: narrow),
        Command("token revoke NAME", "Make a token stop working", run: revoke),
    ]

    private static func create(_ session: Session) async throws {
        let name = session.arguments.operands[0]
        let isForPhone = session.arguments.has("phone")
        guard !isForPhone || !session.arguments.hasAny("read", "write") else {
            throw UsageError("--phone is a kind of its own, and takes no --read or --write.")
        }
        let permissions = isForPhone ? [.actAsPhone] : try await session.permissions()
        let secret = try await session.store.write {
            try $0.createToken(named: name, permissions: permissions)
        }
        try session.output.reply(json: ["token": secret], text: secret)
        if permissions.isEmpty {
            session.output.remark(
                "This token may do nothing yet: `genki clients grant` gives it permissions.")
        } else {
            session.output.remark("Keep it now: it cannot be shown again.")
        }
    }

    private static func list(_ session: Session) async throws {
        let tokens = try await session.store.read { try $0.tokenListing() }
        try session.output.list(
            tokens, empty: "There are no tokens.",
            columns: [
                Column("Token") { $0.name },
                Column("May") { $0.permissions.text },
                Column("Last contact") { $0.lastContact.map(tokens.calendar.shortText) ?? noValue },
                Column("Last error") { $0.lastError ?? "" },
            ])
    }

    private static func narrow(_ session: Session) async throws {
        let name = session.arguments.operands[0]
        try await session.store.write { try $0.narrowToken(named: name) }
        try session.output.reply(json: ["narrowed": name], text: "\(name) is now a phone's token.")
    }

    private static func revoke(_ session: Session) async throws {
        let name = session.arguments.operands[0]
        try await session.store.write { try $0.revokeToken(named: name) }
        try session.output.reply(json: ["revoked": name], text: "Revoked \(name).")
    }
}
