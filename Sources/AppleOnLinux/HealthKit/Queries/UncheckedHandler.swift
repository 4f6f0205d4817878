/// A handler from code in Swift 5 mode, which is not checked for use on another thread.
///
/// `@preconcurrency` excuses such code where a handler is an argument, but not where it is assigned to a property.
/// Each such property is therefore declared once for either language mode.
struct UncheckedHandler<Function>: @unchecked Sendable {
    let call: Function
}
