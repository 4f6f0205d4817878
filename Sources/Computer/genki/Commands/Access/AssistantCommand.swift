import Assistant
import CommandTable
import GenkiStore

@MainActor
enum AssistantCommand {
    static let all: [Command<Action>] = [
        Command(
            "mcp", "Let an AI assistant read your data, over standard input and output",
            options: [
                Option("read", "TYPE,...", "What it may read. Default: all, which is not records")
            ],
            examples: ["mcp --read steps,sleep,workouts", "mcp --read all,records"], run: run)
    ]

    private static func run(_ session: Session) async throws {
        let isLimited = session.arguments.has("read")
        let permissions = isLimited ? try await session.permissions() : [.readEverything]
        let server = MCPServer(store: try session.store, permissions: permissions)
        if session.output.style.isTerminal {
            session.output.remark(
                "Waiting for an assistant's messages. Name `genki mcp` in the assistant's settings."
            )
        }
        while let line = readLine() {
            guard !line.allSatisfy(\.isWhitespace),
                let reply = await server.reply(to: Array(line.utf8))
            else { continue }
            try session.output.print(json: reply.json)
            try session.output.flush()
        }
    }
}
