@_exported import Foundation
@_exported import Observation

// A test double of SwiftUI. It declares what the apps use, with Apple's signatures, and turns views
// into an outline of text. It does no layout.

@MainActor @preconcurrency
public protocol View {
    associatedtype Body: View
    @ViewBuilder @MainActor @preconcurrency var body: Self.Body { get }
}

extension Never: View {
    public var body: Never { preconditionFailure("There is no such view.") }
}

@resultBuilder
@MainActor
public struct ViewBuilder {
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
    public static func buildBlock() -> EmptyView { EmptyView() }
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    public static func buildBlock<each Content: View>(_ content: repeat each Content)
        -> TupleView<(repeat each Content)>
    {
        var views: [any View] = []
        for view in repeat each content { views.append(view) }
        return TupleView(views: views)
    }

    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    public static func buildEither<TrueContent: View, FalseContent: View>(first: TrueContent)
        -> _ConditionalContent<TrueContent, FalseContent>
    {
        _ConditionalContent(branch: "first", view: first)
    }

    public static func buildEither<TrueContent: View, FalseContent: View>(second: FalseContent)
        -> _ConditionalContent<TrueContent, FalseContent>
    {
        _ConditionalContent(branch: "second", view: second)
    }
}

public struct EmptyView: View {
    public nonisolated init() {}
    public var body: some View { Drawn { _ in [] } }
}

public struct TupleView<T>: View {
    let views: [any View]

    public var body: some View {
        Drawn { context in
            views.enumerated().flatMap { context.draw($0.element, as: String($0.offset)) }
        }
    }
}

public struct _ConditionalContent<TrueContent, FalseContent>: View {
    let branch: String
    let view: any View

    public var body: some View { Drawn { $0.draw(view, as: branch) } }
}

extension Optional: View where Wrapped: View {
    public var body: some View { Drawn { context in map { context.draw($0) } ?? [] } }
}

public struct AnyView: View {
    private let view: any View

    public init<V: View>(_ view: V) { self.view = view }
    public var body: some View { Drawn { $0.draw(view) } }
}

@MainActor @preconcurrency
public protocol ViewModifier {
    associatedtype Body: View
    typealias Content = AnyView
    @ViewBuilder @MainActor @preconcurrency func body(content: Self.Content) -> Self.Body
}

extension View {
    public func modifier<T: ViewModifier>(_ modifier: T) -> some View {
        Drawn { context in
            context.connectProperties(of: modifier)
            return context.draw(modifier.body(content: AnyView(self)))
        }
    }
}

@MainActor @preconcurrency
public protocol PreviewProvider {
    associatedtype Previews: View
    @ViewBuilder @MainActor @preconcurrency static var previews: Self.Previews { get }
}
