import Console

extension Terminal {
    /// Asks a question to which anything but a yes means no.
    static func confirm(_ question: String) async -> Bool {
        let answer = await ask(question + " [y/N] ")
        return answer?.lowercased().hasPrefix("y") == true
    }
}
