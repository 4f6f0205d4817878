public struct NavigationPath {}

public struct NavigationStack<Data, Root: View>: View {
    private let root: Root

    public init(@ViewBuilder root: () -> Root) where Data == NavigationPath { self.root = root() }

    public var body: some View {
        Drawn { context in
            let pushed = context.host.storage(at: context.path, initial: [AnyView]())
            let depth = pushed.value.count
            var context = context
            context.stack = context.path
            guard let top = pushed.value.last else { return context.draw(root, as: "0") }
            for below in 0..<depth { context.host.keepHidden("\(context.path)/\(below)") }
            let pop = { @MainActor in pushed.value = Array(pushed.value.prefix(depth - 1)) }
            context.environment.dismiss = DismissAction(action: pop)
            return [context.control("back", "") { _ in pop() }]
                + context.draw(top, as: String(depth))
        }
    }
}

public struct NavigationLink<Label: View, Destination: View>: View {
    private let destination: Destination
    private let label: Label

    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.destination = destination()
        self.label = label()
    }

    public var body: some View {
        Drawn { context in
            // Outside a stack a link is greyed out.
            guard let stack = context.stack else {
                return [Node("disabled link", context.words(of: label))]
            }
            let pushed = context.host.storage(at: stack, initial: [AnyView]())
            let node = context.control("link", context.words(of: label)) { _ in
                pushed.value.append(AnyView(destination))
            }
            return [node]
        }
    }
}

extension NavigationLink where Label == Text {
    public init<S: StringProtocol>(_ title: S, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination, label: { Text(title) })
    }
}

public struct TabView<SelectionValue: Hashable, Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
        self.content = content()
    }

    public var body: some View {
        Drawn { context in
            var context = context
            context.environment[SelectedTab.self] = context.storage("tab", initial: "")
            return context.draw(content)
        }
    }
}

private enum SelectedTab: EnvironmentKey {
    /// A tab's path. It is empty until the first tab takes it.
    static var defaultValue: Storage<String> { Storage("") }
}

extension View {
    public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
        let label = label()
        return Drawn { context in
            let selected = context.environment[SelectedTab.self]
            if selected.value.isEmpty { selected.value = context.path }
            var tab = context.control("tab", context.words(of: label)) { _ in
                selected.value = context.path
            }
            if selected.value == context.path {
                tab.children = context.draw(self)
            } else {
                context.host.keepHidden(context.path)
            }
            return [tab]
        }
    }

    public func navigationTitle<S: StringProtocol>(_ title: S) -> some View {
        Drawn { [Node("title", String(title))] + $0.draw(self) }
    }
}
