import GenkiStore

/// A prompt that can tell a sheet which the person closed from one that nobody saw.
package protocol PermissionPrompt: AuthorizationPrompt {
    /// Whether getting no answer means that the person cancelled.
    var isAttended: Bool { get }
}

/// How a program outside a test asks: on the terminal, unless `GENKI_AUTHORIZE=all` answers
/// beforehand.
struct ProcessPrompt: PermissionPrompt {
    let environment: [String: String]
    let isAttended = false

    func decide(_ request: AuthorizationRequest) async -> Set<Permission>? {
        if environment["GENKI_AUTHORIZE"] == "all" {
            return request.permissions
        }
        return await TerminalPrompt().decide(request)
    }
}
