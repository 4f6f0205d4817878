import CommandTable
import GenkiStore
import Reports

@MainActor
enum ClientCommands {
    static let all: [Command<Action>] = [
        Command(
            "clients", "List the programs that asked for access, and what they may do",
            options: [.csv], examples: ["clients"], run: list),
        Command(
            "clients grant NAME",
            "Give a client permissions; with no option, those it is waiting for",
            options: [.read, .write], examples: ["clients grant \"Step Report\" --read steps"],
            run: grant),
        Command(
            "clients revoke NAME", "Take permissions from a client; with no option, all",
            options: [.read, .write], examples: ["clients revoke \"Step Report\""], run: revoke),
    ]

    private static func list(_ session: Session) async throws {
        try session.output.list(
            await session.store.read { try $0.clientListing() },
            empty: "No program has asked for access.",
            columns: [
                Column("Client") { $0.name },
                Column("May") { $0.granted.text },
                Column("Waiting for") { $0.pending.text },
                Column("Says") { $0.purpose },
            ])
    }

    private static func grant(_ session: Session) async throws {
        let name = session.arguments.operands[0]
        var permissions = try await session.permissions()
        if permissions.isEmpty {
            let client = try await session.store.clients().first { $0.name == name }
            permissions = client?.pending ?? []
        }
        guard !permissions.isEmpty else {
            throw UsageError(
                "“\(name)” is waiting for nothing. Name what to grant with --read or --write.")
        }
        try await session.store.grant(permissions, to: name)
        try await list(session)
    }

    private static func revoke(_ session: Session) async throws {
        let name = session.arguments.operands[0]
        let permissions = try await session.permissions()
        try await session.store.revoke(permissions.isEmpty ? nil : permissions, from: name)
        try await list(session)
    }
}
