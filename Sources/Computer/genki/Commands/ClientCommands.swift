import CommandTable
import GenkiStore
import HealthJSON
import JSONText

enum ClientCommands {
    static let permissionOptions = [
        Option("read", "TYPE,...", "Types to read; also routes, rings, or all"),
        Option("write", "TYPE,...", "Types to write, or all"),
    ]

    static let all: [Command<Action>] = [
        Command(
            "clients", "List the programs that asked for access, and what they may do",
            options: [.csv],
            examples: ["clients"], list),
        Command(
            "clients grant NAME",
            "Give a client permissions; with no option, those it is waiting for",
            options: permissionOptions,
            examples: ["clients grant \"Step Report\" --read steps"]
        ) { session in
            let (name, given) = (session.arguments.operands[0], try await permissions(session))
            let wanted =
                try await given.isEmpty
                ? session.store.clients().first { $0.name == name }?.pending ?? [] : given
            guard !wanted.isEmpty else {
                throw UsageError(
                    "“\(name)” is waiting for nothing. Name what to grant with --read or --write.")
            }
            try await session.store.grant(wanted, to: name)
            try await list(session)
        },
        Command(
            "clients revoke NAME", "Take permissions from a client; with no option, all",
            options: permissionOptions,
            examples: ["clients revoke \"Step Report\""]
        ) { session in
            let given = try await permissions(session)
            try await session.store.revoke(
                given.isEmpty ? nil : given, from: session.arguments.operands[0])
            try await list(session)
        },
    ]

    @MainActor static func permissions(_ session: Session) async throws -> Set<Permission> {
        let (reading, writing) = (session.arguments.list("read"), session.arguments.list("write"))
        return try await session.ask { snapshot in
            let special: [String: Permission] = [
                "all": .readEverything, "routes": .readRoutes, "rings": .readActivitySummaries,
            ]
            return Set(
                try reading.map { try special[$0] ?? .read(snapshot.type(named: $0)) }
                    + writing.map {
                        try $0 == "all" ? .writeEverything : .write(snapshot.type(named: $0))
                    })
        }
    }

    static func json(_ permissions: Set<Permission>) -> JSON {
        func subjects(writes: Bool) -> [String] {
            permissions.sorted().filter { $0.writes == writes }.map {
                $0.subject == "*" ? "all" : $0.subject
            }
        }
        return ["read": subjects(writes: false), "write": subjects(writes: true)]
    }

    static func text(_ permissions: Set<Permission>) -> String {
        permissions.isEmpty
            ? noValue : permissions.sorted().map(\.description).joined(separator: ", ")
    }

    @MainActor private static func list(_ session: Session) async throws {
        try session.list(
            await session.store.clients(),
            keys: ["name", "purpose", "granted", "refused", "pending"],
            json: {
                [
                    "name": $0.name, "purpose": $0.purpose, "granted": json($0.granted),
                    "refused": json($0.refused),
                    "pending": json($0.pending),
                ]
            },
            empty: "No program has asked for access.",
            columns: [
                Column("Client", \.name), Column("May") { text($0.granted) },
                Column("Waiting for") { text($0.pending) }, Column("Says", \.purpose),
            ])
    }
}
