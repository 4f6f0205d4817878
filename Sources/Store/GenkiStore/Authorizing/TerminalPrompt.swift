import Console

/// Asks the person on the terminal.
///
/// With no terminal it leaves the request unanswered, so a script never hangs.
public struct TerminalPrompt: AuthorizationPrompt {
    /// Makes the prompt.
    public init() {}

    /// Offers to allow all, to refuse all, or to choose one by one.
    public func decide(_ request: AuthorizationRequest) async -> Set<Permission>? {
        guard Terminal.isInteractive else { return nil }
        let permissions = request.permissions.sorted()
        let list = permissions.map { "  • \($0)\n" }.joined()
        let question = """

            “\(request.client)” would like to
            \(list)It says: \(request.purpose)
            Allow? [a]ll, [n]one, [c]hoose:
            """
        guard let answer = await ask(question) else { return nil }
        switch answer.first {
        case "a", "y": return request.permissions
        case "n": return []
        case "c": return await chooseOneByOne(among: permissions)
        default: return nil
        }
    }

    private func chooseOneByOne(among permissions: [Permission]) async -> Set<Permission>? {
        var granted: Set<Permission> = []
        for permission in permissions {
            guard let answer = await ask("  \(permission)? [y/N]") else { return nil }
            if answer.hasPrefix("y") { granted.insert(permission) }
        }
        return granted
    }

    /// The answer in lower case. A client's words must not bring control codes to the terminal.
    private func ask(_ question: String) async -> String? {
        await Terminal.ask(question.printable + " ")?.lowercased()
    }
}
