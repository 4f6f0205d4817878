public struct ButtonRole: Equatable, Sendable {
    private let name: String

    public static let destructive = ButtonRole(name: "destructive")
    public static let cancel = ButtonRole(name: "cancel")
}

public struct Button<Label: View>: View {
    private let action: @MainActor () -> Void
    private let label: Label

    @preconcurrency public init(
        action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label
    ) {
        self.action = action
        self.label = label()
    }

    public var body: some View {
        Drawn { [$0.control("button", $0.words(of: label)) { _ in action() }] }
    }
}

extension Button where Label == Text {
    @preconcurrency public init<S: StringProtocol>(
        _ title: S, action: @escaping @MainActor () -> Void
    ) {
        self.init(action: action, label: { Text(title) })
    }

    @preconcurrency public init<S: StringProtocol>(
        _ title: S, role: ButtonRole?, action: @escaping @MainActor () -> Void
    ) {
        self.init(title, action: action)
    }
}

public struct Toggle<Label: View>: View {
    private let title: String
    private let isOn: Binding<Bool>

    public init<S: StringProtocol>(_ title: S, isOn: Binding<Bool>) where Label == Text {
        self.title = String(title)
        self.isOn = isOn
    }

    public var body: some View {
        Drawn { context in
            var node = context.control("toggle", title) { _ in isOn.wrappedValue.toggle() }
            node.value = isOn.wrappedValue ? "on" : "off"
            return [node]
        }
    }
}

public struct TextField<Label: View>: View {
    private let title: String
    private let text: Binding<String>

    public init<S: StringProtocol>(_ title: S, text: Binding<String>) where Label == Text {
        self.title = String(title)
        self.text = text
    }

    public var body: some View {
        Drawn { context in
            var node = context.control("field", title) {
                if case .text(let typed) = $0 { text.wrappedValue = typed }
            }
            node.value = text.wrappedValue
            return [node]
        }
    }
}

public struct Stepper<Label: View>: View {
    private let label: Label
    private let move: (Int) -> Void

    public init<V: Strideable>(
        value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        move = { steps in
            let moved = value.wrappedValue.advanced(by: step * (V.Stride(exactly: steps) ?? 0))
            value.wrappedValue = min(max(moved, bounds.lowerBound), bounds.upperBound)
        }
    }

    public var body: some View {
        Drawn { context in
            let node = context.control("stepper", context.words(of: label)) {
                if case .step(let steps) = $0 { move(steps) }
            }
            return [node]
        }
    }
}

public struct DatePickerComponents: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static let hourAndMinute = DatePickerComponents(rawValue: 1)
    public static let date = DatePickerComponents(rawValue: 2)
}

public struct DatePicker<Label: View>: View {
    private let title: String
    private let selection: Binding<Date>

    public init<S: StringProtocol>(
        _ title: S, selection: Binding<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) where Label == Text {
        self.title = String(title)
        self.selection = selection
    }

    public var body: some View {
        Drawn { context in
            var node = context.control("date", title) {
                if case .date(let date) = $0 { selection.wrappedValue = date }
            }
            let style = Date.ISO8601FormatStyle(timeZone: context.environment.timeZone)
            node.value = style.format(selection.wrappedValue)
            return [node]
        }
    }
}

public enum HorizontalEdge: Sendable {
    case leading, trailing
}

extension View {
    /// The buttons are under their row in an outline.
    public func swipeActions<T: View>(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true,
        @ViewBuilder content: () -> T
    ) -> some View {
        let actions = content()
        return Drawn { context in
            context.draw(self).map { row in
                var row = row
                row.children += context.draw(actions, as: "actions")
                return row
            }
        }
    }
}
