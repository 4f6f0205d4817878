public enum Visibility: Sendable {
    case automatic, visible, hidden
}

extension View {
    public func sheet<Item: Identifiable, Content: View>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        Drawn { context in
            let below = context.draw(self)
            guard let shown = item.wrappedValue else { return below }
            var context = context
            context.path += "/sheet \(shown.id)"
            context.stack = nil
            context.environment.dismiss = DismissAction { item.wrappedValue = nil }
            // The sheet takes a moment to slide away.
            context.host.onAppear(at: context.path) { { Task { onDismiss?() } } }
            let place = context.host.modals.count
            var sheet = context.control("sheet", "") { _ in item.wrappedValue = nil }
            sheet.children = context.draw(content(shown))
            context.host.modals.insert(sheet, at: place)
            return below
        }
    }

    public func alert<S: StringProtocol, A: View, M: View>(
        _ title: S, isPresented: Binding<Bool>, @ViewBuilder actions: () -> A,
        @ViewBuilder message: () -> M
    ) -> some View {
        question(String(title), isPresented: isPresented, message: message(), actions: actions())
    }

    public func confirmationDialog<S: StringProtocol, A: View, M: View>(
        _ title: S, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> A, @ViewBuilder message: () -> M
    ) -> some View {
        question(String(title), isPresented: isPresented, message: message(), actions: actions())
    }

    /// Any of its buttons ends it.
    private func question(
        _ title: String, isPresented: Binding<Bool>, message: some View, actions: some View
    ) -> some View {
        Drawn { context in
            let below = context.draw(self)
            guard isPresented.wrappedValue else { return below }
            let buttons = context.draw(actions, as: "actions").map { button in
                context.control(button.role, button.text) { input in
                    button.operate?(input)
                    isPresented.wrappedValue = false
                }
            }
            var alert = context.control("alert", title) { _ in isPresented.wrappedValue = false }
            alert.children = context.draw(message, as: "message") + buttons
            context.host.modals.append(alert)
            return below
        }
    }
}
