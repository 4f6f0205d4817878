import Console
import Presentation
import Walk
import WalkStorage

extension Session {
    /// The model, with the goal chosen and everything paid. Coins are paid by the store's own days,
    /// whatever `--tz` shows.
    func walk() async throws -> WalkModel {
        let model = try await WalkModel.loaded(from: storeInItsOwnZone)
        try await model.askForGoal(through: canAsk ? output.sheets : nil)
        return model
    }

    var canAsk: Bool { output.format == .text && Terminal.isInteractive }
}

extension Output {
    /// A new queue whose sheets are printed here.
    var sheets: SheetQueue {
        func show(_ text: String) {
            try? print("\n" + text.printable)
            try? flush()
        }
        guard Terminal.isInteractive else {
            return SheetQueue(presenter: TerminalPresenter(write: show, ask: nil))
        }
        return SheetQueue(presenter: TerminalPresenter(write: show) { await Terminal.ask($0) })
    }
}
