import Console

/// A sheet that can be shown as plain text.
public protocol TextSheet: Sheet {
    /// What the sheet says.
    var text: String { get }
    /// What to ask; nil for a notice.
    var question: String? { get }
    /// The answer that a typed line means; nil asks again.
    func answer(to line: String) -> Answer?
}

extension TextSheet where Answer == Void {
    /// A notice asks nothing.
    public var question: String? { nil }
    /// Any line will do.
    public func answer(to line: String) -> Void? { () }
}

/// Shows ``TextSheet``s on the terminal. Where nobody is there to answer, a question is closed at once.
public final class TerminalPresenter: Presenter {
    private let write: (String) -> Void
    private let ask: ((String) async -> String?)?

    /// Writes to standard output, and reads standard input if both are a terminal.
    public convenience init() {
        self.init(
            write: { print($0.printable) },
            ask: Terminal.isInteractive ? { await Terminal.ask($0.printable) } : nil)
    }

    /// - Parameters:
    ///   - write: Shows a sheet's text.
    ///   - ask: Shows a question and waits for a line; nil where nobody could answer.
    public init(write: @escaping (String) -> Void, ask: ((String) async -> String?)?) {
        self.write = write
        self.ask = ask
    }

    /// Shows a text sheet. Any other is closed unseen.
    public func show<Shown: Sheet>(_ sheet: Shown) async -> Shown.Answer? {
        guard let sheet = sheet as? any TextSheet else { return nil }
        return await converse(sheet) as? Shown.Answer
    }

    private func converse<Shown: TextSheet>(_ sheet: Shown) async -> (any Sendable)? {
        write(sheet.text)
        guard let question = sheet.question else { return sheet.defaultAnswer }
        while let line = await ask?(question) {
            if let answer = sheet.answer(to: line) { return answer }
        }
        return nil
    }
}
