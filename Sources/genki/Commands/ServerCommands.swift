import CommandTable

enum ServerCommands {
    static let all: [Command<Action>] = []
}
