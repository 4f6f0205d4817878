/// Shows one sheet at a time, in the order they were asked for, from any task.
///
/// ```swift
/// await sheets.present(GoalReached(day))
/// await sheets.present(CoinsEarned(awards))
/// let finished = await sheets.present(StrengthMenu.standard)
/// ```
///
/// Cancelling the task skips the rest of such a sequence. ``presentOrThrow(_:onCancel:)`` throws
/// instead, and ``SheetCancellation/dismissesIt`` also takes the visible sheet down.
@MainActor
public final class SheetQueue {
    /// One call's place in the queue.
    @MainActor
    private final class Turn {
        let isUrgent: Bool
        /// Shows the sheet, and keeps its answer for the caller.
        var show: (any Presenter) async -> Void = { _ in }
        /// Lets the caller go on. It is nil once that has happened.
        var resume: ((_ isWithdrawn: Bool) -> Void)?

        init(isUrgent: Bool) { self.isUrgent = isUrgent }

        /// Only the first call counts, since a caller can be resumed only once.
        func finish(isWithdrawn: Bool) {
            resume.take()?(isWithdrawn)
        }
    }

    /// The turn whose sheet is up, and the task that shows it.
    private struct Visible {
        let turn: Turn
        let task: Task<Void, Never>
    }

    private var presenter: (any Presenter)?
    private var waiting: [Turn] = []
    private var visible: Visible?

    /// Makes a queue that shows its sheets through a presenter.
    public init(presenter: any Presenter) { self.presenter = presenter }

    /// How many sheets are showing or waiting.
    public var count: Int { waiting.count + (visible == nil ? 0 : 1) }

    /// Shows a sheet when its turn comes, and returns its answer once it has gone away.
    @discardableResult
    public func present<Shown: Sheet>(
        _ sheet: Shown, onCancel: SheetCancellation = .leavesItShowing
    ) async
        -> Shown.Answer
    {
        await outcome(of: sheet, onCancel: onCancel).answer ?? sheet.defaultAnswer
    }

    /// The same, but throws `CancellationError` where the task was cancelled or the sheet was
    /// withdrawn.
    @discardableResult
    public func presentOrThrow<Shown: Sheet>(
        _ sheet: Shown, onCancel: SheetCancellation = .leavesItShowing
    )
        async throws(CancellationError) -> Shown.Answer
    {
        let outcome = await outcome(of: sheet, onCancel: onCancel)
        guard outcome.wasSeen, !Task.isCancelled else { throw CancellationError() }
        return outcome.answer ?? sheet.defaultAnswer
    }

    /// Takes the visible sheet down, unless that is urgent too, and shows this one before all that
    /// wait.
    @discardableResult
    public func interrupt<Shown: Sheet>(with sheet: Shown) async -> Shown.Answer {
        await take(turnFor: sheet, onCancel: .dismissesIt, isUrgent: true).answer
            ?? sheet.defaultAnswer
    }

    /// Shows a sheet when its turn comes, and says how it ended.
    public func outcome<Shown: Sheet>(
        of sheet: Shown, onCancel: SheetCancellation = .leavesItShowing
    ) async
        -> SheetOutcome<Shown.Answer>
    {
        await take(turnFor: sheet, onCancel: onCancel, isUrgent: false)
    }

    /// Says that the presenter has gone, as when a window closes. Every sheet, now and later, is
    /// withdrawn at once.
    public func close() {
        presenter = nil
        visible?.task.cancel()
        visible?.turn.finish(isWithdrawn: true)
        for turn in waiting {
            turn.finish(isWithdrawn: true)
        }
        visible = nil
        waiting = []
    }

    private func take<Shown: Sheet>(
        turnFor sheet: Shown, onCancel: SheetCancellation, isUrgent: Bool
    ) async
        -> SheetOutcome<Shown.Answer>
    {
        guard presenter != nil, !Task.isCancelled else { return .withdrawn }
        let turn = Turn(isUrgent: isUrgent)
        var outcome = SheetOutcome<Shown.Answer>.closed
        turn.show = { presenter in
            if let answer = await presenter.show(sheet) {
                outcome = .answered(answer)
            }
        }
        let isWithdrawn = await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                turn.resume = { continuation.resume(returning: $0) }
                enqueue(turn)
            }
        } onCancel: {
            Task { @MainActor in self.cancel(turn, onCancel) }
        }
        return isWithdrawn ? .withdrawn : outcome
    }

    private func enqueue(_ turn: Turn) {
        if turn.isUrgent {
            waiting.insert(turn, at: waiting.count(where: \.isUrgent))
            if let visible, !visible.turn.isUrgent {
                visible.task.cancel()
            }
        } else {
            waiting.append(turn)
        }
        showNext()
    }

    private func cancel(_ turn: Turn, _ cancellation: SheetCancellation) {
        if let index = waiting.firstIndex(where: { $0 === turn }) {
            waiting.remove(at: index).finish(isWithdrawn: true)
        } else if visible?.turn === turn, cancellation == .dismissesIt {
            visible?.task.cancel()
        }
    }

    private func showNext() {
        guard visible == nil, let presenter, !waiting.isEmpty else { return }
        let turn = waiting.removeFirst()
        let task = Task {
            if !Task.isCancelled {
                await turn.show(presenter)
            }
            turn.finish(isWithdrawn: Task.isCancelled)
            // The queue may have been closed in the meantime.
            guard visible?.turn === turn else { return }
            visible = nil
            showNext()
        }
        visible = Visible(turn: turn, task: task)
    }
}
