/// The one view that has no body. Every other view of the double is made of it.
package struct Drawn: View {
    fileprivate let draw: @MainActor (Context) -> [Node]

    package init(_ draw: @escaping @MainActor (Context) -> [Node]) { self.draw = draw }
    package var body: Never { preconditionFailure("A drawn view has no body.") }
}

/// A view's place in the tree, and what it inherits there.
@MainActor
package struct Context {
    let host: Host
    var path = ""
    var environment: EnvironmentValues
    var isEnabled = true
    /// The path of the innermost navigation stack.
    var stack: String?

    /// - Parameter key: Tells the view from its siblings.
    package func draw(_ view: any View, as key: String = "") -> [Node] {
        var inner = self
        inner.path += "/" + key
        if let drawn = view as? Drawn { return drawn.draw(inner) }
        inner.connectProperties(of: view)
        return inner.drawBody(of: view)
    }

    private func drawBody(of view: some View) -> [Node] { draw(view.body) }

    /// A label's words on one line.
    func words(of view: some View) -> String {
        draw(view, as: "label").flatMap(\.all).map(\.words).filter { !$0.isEmpty }
            .joined(separator: ", ")
    }

    /// A control, which does nothing while it is disabled.
    func control(_ role: String, _ text: String, _ operate: @escaping (Input) -> Void) -> Node {
        var node = Node(isEnabled ? role : "disabled " + role, text)
        node.operate = isEnabled ? operate : nil
        return node
    }

    func connectProperties(of owner: Any) {
        for child in Mirror(reflecting: owner).children {
            (child.value as? any Connected)?.connect(to: self, as: child.label ?? "")
        }
    }

    /// What the host keeps for this place for as long as it is on the screen.
    func storage<Value>(_ name: String, initial: Value) -> Storage<Value> {
        host.storage(at: "\(path)/\(name)", initial: initial)
    }
}

/// A property wrapper that needs to know its view's place.
protocol Connected {
    @MainActor func connect(to context: Context, as name: String)
}

@Observable
final class Storage<Value> {
    var value: Value

    init(_ value: Value) { self.value = value }
}
