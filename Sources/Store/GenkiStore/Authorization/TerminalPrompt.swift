import Console

/// Asks the person on the terminal. With no terminal it leaves the request unanswered, so a script never hangs.
public struct TerminalPrompt: AuthorizationPrompt {
    /// Makes the prompt.
    public init() {}

    /// Offers to allow all, to refuse all, or to choose one by one.
    public func decide(_ request: AuthorizationRequest) async -> Set<Permission>? {
        guard Terminal.isInteractive else { return nil }
        let permissions = request.permissions.sorted()
        let list = permissions.map { "  • \($0)\n" }.joined()
        let question =
            "\n“\(request.client)” would like to\n\(list)It says: \(request.purpose)\nAllow? [a]ll, [n]one, [c]hoose: "
        switch await Terminal.ask(question.printable)?.lowercased().first {
        case "a", "y": return request.permissions
        case "n": return []
        case "c":
            var granted: Set<Permission> = []
            for permission in permissions {
                guard let answer = await Terminal.ask("  \(permission)? [y/N] ".printable) else {
                    return nil
                }
                if answer.lowercased().hasPrefix("y") { granted.insert(permission) }
            }
            return granted
        default: return nil
        }
    }
}
