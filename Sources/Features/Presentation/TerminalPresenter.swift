// An iPhone and a Watch have no terminal.
#if !os(iOS) && !os(watchOS)
    import Console

    /// Shows ``TextSheet``s on the terminal. Where nobody is there to answer, a question is closed
    /// at once.
    public final class TerminalPresenter: Presenter {
        private let write: (String) -> Void
        private let ask: ((String) async -> String?)?

        /// Writes to standard output, and reads standard input if both are a terminal.
        public convenience init() {
            var ask: ((String) async -> String?)?
            if Terminal.isInteractive {
                ask = { await Terminal.ask($0.printable) }
            }
            self.init(write: { print($0.printable) }, ask: ask)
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
#endif
