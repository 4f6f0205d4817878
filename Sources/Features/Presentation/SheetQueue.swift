/// Shows one sheet at a time, in the order they were asked for, from any task.
///
/// ```swift
/// await sheets.present(GoalReached(day))
/// await sheets.present(CoinsEarned(awards))
/// let finished = await sheets.present(StrengthMenu.standard)
/// ```
///
/// Cancelling the task skips the rest of such a sequence. ``presentOrThrow(_:onCancel:)`` throws instead, and
/// ``SheetCancellation/dismissesIt`` also takes the visible sheet down.
@MainActor
public final class SheetQueue {
    /// One call's place in the queue.
    @MainActor
    private final class Turn {
        /// Shows the sheet, and gives the step that delivers its answer.
        var show: (any Presenter) async -> () -> Void = { _ in {} }
        /// Resumes the caller as withdrawn. Whoever takes this is the only one who may resume.
        var withdraw: (() -> Void)?
        var isUrgent = false
    }

    private var presenter: (any Presenter)?
    private var waiting: [Turn] = []
    private var visible: (turn: Turn, task: Task<Void, Never>)?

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

    /// The same, but throws `CancellationError` where the task was cancelled or the sheet was withdrawn.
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

    /// Takes the visible sheet down, unless that is urgent too, and shows this one before all that wait.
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

    /// Says that the presenter has gone, as when a window closes. Every sheet, now and later, is withdrawn at once.
    public func close() {
        presenter = nil
        visible?.task.cancel()
        for turn in (visible.map { [$0.turn] } ?? []) + waiting { turn.withdraw.take()?() }
        (visible, waiting) = (nil, [])
    }

    private func take<Shown: Sheet>(
        turnFor sheet: Shown, onCancel: SheetCancellation, isUrgent: Bool
    ) async
        -> SheetOutcome<Shown.Answer>
    {
        guard presenter != nil, !Task.isCancelled else { return .withdrawn }
        let turn = Turn()
        turn.isUrgent = isUrgent
        return await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                turn.withdraw = { continuation.resume(returning: .withdrawn) }
                turn.show = { presenter in
                    let answer = await presenter.show(sheet)
                    return {
                        continuation.resume(returning: answer.map(SheetOutcome.answered) ?? .closed)
                    }
                }
                waiting.insert(
                    turn, at: isUrgent ? waiting.count(where: \.isUrgent) : waiting.count)
                if isUrgent, visible?.turn.isUrgent == false { visible?.task.cancel() }
                advance()
            }
        } onCancel: {
            Task { @MainActor in self.cancel(turn, onCancel) }
        }
    }

    private func cancel(_ turn: Turn, _ cancellation: SheetCancellation) {
        if let index = waiting.firstIndex(where: { $0 === turn }) {
            waiting.remove(at: index).withdraw.take()?()
        } else if visible?.turn === turn, cancellation == .dismissesIt {
            visible?.task.cancel()
        }
    }

    private func advance() {
        guard visible == nil, let presenter, !waiting.isEmpty else { return }
        let turn = waiting.removeFirst()
        let task = Task {
            let deliver = Task.isCancelled ? nil : await turn.show(presenter)
            if let withdraw = turn.withdraw.take() {
                (Task.isCancelled ? withdraw : deliver ?? withdraw)()
            }
            guard visible?.turn === turn else { return }
            visible = nil
            advance()
        }
        visible = (turn, task)
    }
}
