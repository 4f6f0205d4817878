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
