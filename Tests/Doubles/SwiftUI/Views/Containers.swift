public struct HorizontalAlignment: Sendable {
    public static let leading = HorizontalAlignment()
    public static let center = HorizontalAlignment()
}

public struct Alignment: Sendable {
    public static let center = Alignment()
}

public struct VStack<Content: View>: View {
    public let body: Content

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        body = content()
    }
}

public struct ZStack<Content: View>: View {
    public let body: Content

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        body = content()
    }
}

public struct Group<Content: View>: View {
    public let body: Content

    public init(@ViewBuilder content: () -> Content) { body = content() }
}

public struct List<SelectionValue: Hashable, Content: View>: View {
    public let body: Content

    public init(@ViewBuilder content: () -> Content) where SelectionValue == Never {
        body = content()
    }
}

public struct Form<Content: View>: View {
    public let body: Content

    public init(@ViewBuilder content: () -> Content) { body = content() }
}

public struct ScrollView<Content: View>: View {
    public let body: Content

    public init(@ViewBuilder content: () -> Content) { body = content() }
}

public struct Section<Parent: View, Content: View, Footer: View>: View {
    private let content: Content
    private let header: Parent
    private let footer: Footer

    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent,
        @ViewBuilder footer: () -> Footer
    ) {
        self.content = content()
        self.header = header()
        self.footer = footer()
    }

    public var body: some View {
        Drawn {
            let rows = $0.draw(content) + $0.draw(footer, as: "footer")
            return [Node("section", $0.words(of: header), rows)]
        }
    }
}

extension Section where Parent == EmptyView {
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) {
        self.init(content: content, header: {}, footer: footer)
    }

    public init(@ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(content: content, header: {}, footer: {})
    }
}

extension Section where Parent == Text, Footer == EmptyView {
    public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) {
        self.init(content: content, header: { Text(title) }, footer: {})
    }
}

/// Charts and MapKit make it their content too.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    public let data: Data
    public let content: (Data.Element) -> Content
    private let id: KeyPath<Data.Element, ID>

    package init(
        each data: Data, id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> Content
    ) {
        self.data = data
        self.id = id
        self.content = content
    }

    /// SwiftUI shows only one of two rows that have the same identity.
    package var keyed: [(key: String, content: Content)] {
        let ids = data.map { $0[keyPath: id] }
        precondition(Set(ids).count == ids.count, "Two rows have the same identity: \(ids)")
        return zip(ids, data).map { ("\($0)", content($1)) }
    }
}

extension ForEach: View where Content: View {
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(each: data, id: id, content: content)
    }

    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(each: data, id: \.id, content: content)
    }

    public var body: some View {
        Drawn { context in keyed.flatMap { context.draw($0.content, as: $0.key) } }
    }
}
