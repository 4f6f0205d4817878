/// HTML that is safe by construction: text can enter only escaped, and tag and attribute names only as literals.
package struct Markup: Sendable {
    package private(set) var html: String

    fileprivate init(html: String) { self.html = html }

    static let doctype = Markup(html: "<!doctype html>")

    init(_ text: String) {
        guard text.utf8.contains(where: { "&<>\"'".utf8.contains($0) }) else {
            html = text
            return
        }
        let entities: [Unicode.Scalar: String] = [
            "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;",
        ]
        html = text.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }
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
    static func buildExpression(_ tag: Tag) -> Markup { tag {} }
    static func buildExpression(_ view: some View) -> Markup { view.body }
    static func buildBlock(_ parts: Markup...) -> Markup { buildArray(parts) }
    static func buildArray(_ parts: [Markup]) -> Markup { Markup(html: parts.map(\.html).joined()) }
    static func buildOptional(_ part: Markup?) -> Markup { part ?? Markup("") }
    static func buildEither(first part: Markup) -> Markup { part }
    static func buildEither(second part: Markup) -> Markup { part }
}

/// An element that is waiting for its attributes and content: `Tag.p.class("note") { "Hello" }`.
@MainActor @dynamicMemberLookup
struct Tag {
    private let name: StaticString
    private let isVoid: Bool
    private var attributes = ""

    init(_ name: StaticString, isVoid: Bool = false) { (self.name, self.isVoid) = (name, isVoid) }

    /// Sets an attribute, unless its value is nil. Addresses go through `link`.
    func set(_ attribute: StaticString, _ value: (any CustomStringConvertible)?) -> Tag {
        var tag = self
        if let value { tag.attributes += " \(attribute)=\"\(Markup(value.description).html)\"" }
        return tag
    }

    func flag(_ attribute: StaticString, _ isOn: Bool = true) -> Tag {
        set(attribute, isOn ? "" : nil)
    }
    func link(_ attribute: StaticString = "href", to link: Link) -> Tag {
        set(attribute, link.address)
    }
    func `class`(_ names: String) -> Tag { set("class", names) }

    /// Adds the one class that the member names: `Tag.div.card`.
    subscript(dynamicMember name: String) -> Tag { self.class(name) }

    func callAsFunction(@HTML _ content: () -> Markup) -> Markup {
        Markup(
            html: isVoid
                ? "<\(name)\(attributes)>" : "<\(name)\(attributes)>\(content().html)</\(name)>")
    }

    func callAsFunction(_ text: String) -> Markup { self { text } }

    static let div = Tag("div")
    static let span = Tag("span")
    static let p = Tag("p")
    static let a = Tag("a")
    static let b = Tag("b")
    static let small = Tag("small")
    static let h1 = Tag("h1")
    static let h2 = Tag("h2")
    static let section = Tag("section")
    static let header = Tag("header")
    static let nav = Tag("nav")
    static let ul = Tag("ul")
    static let ol = Tag("ol")
    static let li = Tag("li")
    static let code = Tag("code")
    static let details = Tag("details")
    static let summary = Tag("summary")
    static let form = Tag("form")
    static let label = Tag("label")
    static let button = Tag("button")
    static let select = Tag("select")
    static let option = Tag("option")
    static let input = Tag("input", isVoid: true)
    static let meta = Tag("meta", isVoid: true)
    static let link = Tag("link", isVoid: true)
    static let svg = Tag("svg")
    static let path = Tag("path")
    static let circle = Tag("circle")
    static let rect = Tag("rect")
}

/// An address on this server. Interpolated values are percent-encoded, so they can only ever be one part of it.
struct Link: ExpressibleByStringInterpolation, Sendable {
    private(set) var address = ""

    init(stringLiteral address: StaticString) { self.address = "\(address)" }
    init(stringInterpolation: StringInterpolation) { address = stringInterpolation.address }

    struct StringInterpolation: StringInterpolationProtocol {
        var address = ""

        init(literalCapacity: Int, interpolationCount: Int) {}
        mutating func appendLiteral(_ literal: StaticString) { address += "\(literal)" }

        mutating func appendInterpolation(_ value: some CustomStringConvertible) {
            for byte in value.description.utf8 {
                let isPlain =
                    (0x30...0x39).contains(byte) || (0x61...0x7A).contains(byte | 0x20)
                    || "-._".utf8.contains(byte)
                address +=
                    isPlain
                    ? String(Unicode.Scalar(byte))
                    : "%" + (byte < 16 ? "0" : "") + String(byte, radix: 16, uppercase: true)
            }
        }
    }
}
