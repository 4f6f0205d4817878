public struct Text: View {
    package let string: String

    public init<S: StringProtocol>(_ content: S) { string = String(content) }
    public var body: some View { Drawn { _ in [Node("", string)] } }
}

/// A symbol has no words, so it is not in an outline.
public struct Image: View {
    public init(systemName: String) {}
    public var body: some View { EmptyView() }
}

public struct Label<Title: View, Icon: View>: View {
    private let title: Title

    public var body: some View { title }
}

extension Label where Title == Text, Icon == Image {
    public init<S: StringProtocol>(_ title: S, systemImage name: String) {
        self.init(title: Text(title))
    }
}

public struct LabeledContent<Label: View, Content: View>: View {
    private let label: Label
    private let content: Content

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.label = label()
        self.content = content()
    }

    public var body: some View {
        Drawn { [Node("", $0.words(of: label), value: $0.words(of: content))] }
    }
}

extension LabeledContent where Label == Text, Content == Text {
    public init<S1: StringProtocol, S2: StringProtocol>(_ title: S1, value: S2) {
        self.init(content: { Text(value) }, label: { Text(title) })
    }
}

public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let fraction: Double?

    public var body: some View { Drawn { _ in [Node("progress", value: fraction?.percent)] } }
}

extension ProgressView where Label == EmptyView, CurrentValueLabel == EmptyView {
    public init() { self.init(fraction: nil) }

    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0) {
        self.init(fraction: value.map { Double($0 / total) })
    }
}

public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel, MarkedValueLabels>: View {
    private let fraction: Double
    private let label: Label
    private let currentValueLabel: CurrentValueLabel

    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) where BoundsLabel == EmptyView, MarkedValueLabels == EmptyView {
        fraction = Double((value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound))
        self.label = label()
        self.currentValueLabel = currentValueLabel()
    }

    public var body: some View {
        Drawn {
            let value = $0.words(of: currentValueLabel)
            return [Node("gauge \(fraction.percent)", $0.words(of: label), value: value)]
        }
    }
}

extension Double {
    fileprivate var percent: String { "\(Int((self * 100).rounded()))%" }
}
