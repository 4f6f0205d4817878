/// Takes a handler from code in Swift 5 mode, which is not checked for use on another thread.
///
/// `@preconcurrency` excuses such code where a handler is an argument, but not where it is assigned
/// to a property. Each such property is therefore declared once for either language mode.
func assumingSendable<each Argument>(_ handler: ((repeat each Argument) -> Void)?)
    -> (@Sendable (repeat each Argument) -> Void)?
{
    guard let handler else { return nil }
    nonisolated(unsafe) let unchecked = handler
    return { (argument: repeat each Argument) in unchecked(repeat each argument) }
}
