/// Something to show that ends with an answer. A notice's answer is `Void`.
public protocol Sheet: Sendable {
    /// What the person can say.
    associatedtype Answer: Sendable = Void

    /// The answer when the sheet goes away without one, or is never shown.
    var defaultAnswer: Answer { get }
}

extension Sheet where Answer == Void {
    /// A notice has nothing to answer.
    public var defaultAnswer: Void { () }
}

/// Puts sheets in front of a person. A ``SheetQueue`` never asks it for two at once.
@MainActor
public protocol Presenter: AnyObject, Sendable {
    /// Shows a sheet and returns once it has gone away.
    ///
    /// When the task is cancelled it must take the sheet down and return; what it returns then is
    /// ignored.
    /// - Returns: The answer, or nil where the person closed the sheet without one.
    func show<Shown: Sheet>(_ sheet: Shown) async -> Shown.Answer?
}

/// How a sheet ended.
public enum SheetOutcome<Answer: Sendable>: Sendable {
    /// The person answered.
    case answered(Answer)
    /// The person closed it without an answer.
    case closed
    /// It was skipped or taken down, so the person may not have seen it.
    case withdrawn

    /// The answer, where there was one.
    public var answer: Answer? { if case .answered(let answer) = self { answer } else { nil } }

    /// Whether the person dealt with the sheet.
    public var wasSeen: Bool { if case .withdrawn = self { false } else { true } }
}

/// What cancelling a task does to its sheet if that is already showing. One that is still waiting
/// is always skipped.
public enum SheetCancellation: Sendable {
    /// The sheet stays until the person is done with it.
    case leavesItShowing
    /// The sheet is taken down.
    case dismissesIt
}
