/// HTML that is safe by construction: text can enter only escaped, and tag and attribute names only
/// as literals.
package struct Markup: Sendable {
    static let doctype = Markup(html: "<!doctype html>")
    private static let entities: [Unicode.Scalar: String] = [
        "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;",
    ]

    package let html: String

    init(_ text: String) {
        // Most texts have nothing to escape.
        guard text.utf8.contains(where: "&<>\"'".utf8.contains) else {
            html = text
            return
        }
        html = text.unicodeScalars.map { Self.entities[$0] ?? String($0) }.joined()
    }

    fileprivate init(html: String) { self.html = html }
}

/// Something that renders as HTML.
@MainActor
protocol View {
    @HTML var body: Markup { get }
}

@MainActor @resultBuilder
enum HTML {
    static func buildExpression(_ text: String) -> Markup { Markup(text) }
    static func buildExpression(_ markup: Markup) -> Markup { markup }
    static func buildExpression(_ view: some View) -> Markup { view.body }
    static func buildBlock(_ parts: Markup...) -> Markup { buildArray(parts) }
    static func buildArray(_ parts: [Markup]) -> Markup { Markup(html: parts.map(\.html).joined()) }
    static func buildOptional(_ part: Markup?) -> Markup { part ?? Markup("") }
    static func buildEither(first part: Markup) -> Markup { part }
    static func buildEither(second part: Markup) -> Markup { part }
}

/// An element that is waiting for its attributes and content.
///
/// ```swift
/// Tag.p.note("Hello")                                     // <p class="note">Hello</p>
/// Tag.a.link(to: "/walk")(["aria-current": "page"]) { … }
/// Tag.input(["name": "goal", "required": true])
/// ```
@MainActor @dynamicMemberLookup
struct Tag {
    /// Nil and false leave an attribute out, and true writes it with no value. Addresses go through
    /// ``link(_:to:)``.
    typealias Attributes = KeyValuePairs<StaticString, (any CustomStringConvertible)?>

    private let name: StaticString
    /// Whether the element has no content and no end tag.
    private let isVoid: Bool
    private var attributesHTML = ""

    init(_ name: StaticString, isVoid: Bool = false) {
        self.name = name
        self.isVoid = isVoid
    }

    /// Gives the element the one class that the member names: `Tag.div.card`.
    subscript(dynamicMember className: String) -> Tag { with(["class": className]) }

    func link(_ attribute: StaticString = "href", to link: Link) -> Tag {
        with([attribute: link.address])
    }

    func callAsFunction(
        _ attributes: Attributes = [:], @HTML content: () -> Markup = { Markup("") }
    ) -> Markup {
        let startTag = "<\(name)\(with(attributes).attributesHTML)>"
        return Markup(html: isVoid ? startTag : "\(startTag)\(content().html)</\(name)>")
    }

    func callAsFunction(_ text: String) -> Markup { self { text } }

    private func with(_ attributes: Attributes) -> Tag {
        var tag = self
        for case (let name, let value?) in attributes {
            if let isOn = value as? Bool {
                tag.attributesHTML += isOn ? " \(name)=\"\"" : ""
            } else {
                tag.attributesHTML += " \(name)=\"\(Markup(value.description).html)\""
            }
        }
        return tag
    }
}
