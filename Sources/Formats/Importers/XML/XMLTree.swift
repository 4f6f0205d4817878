import Foundation
import HealthCore

/// An element with all that is in it, for the parts of a file that are too rare to need speed.
struct XMLTree {
    static let depthLimit = 64
    static let sizeLimit = 2_000_000

    let name: String
    let line: Int
    /// In order, and with repeats.
    let attributes: [(name: String, value: String)]
    var children: [XMLTree] = []
    var text = ""
    /// The line of a tag inside that could not be read.
    var malformedLine: Int?

    subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    func number(_ attribute: String) -> Double? {
        self[attribute].flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil }
    }

    func date(_ attribute: String) -> Date? { self[attribute].flatMap { Timestamp($0)?.date } }

    func all(_ name: String) -> [XMLTree] { children.filter { $0.name == name } }

    func first(_ path: String...) -> XMLTree? {
        path.reduce(self) { tree, name in tree?.children.first { $0.name == name } }
    }

    var number: Double? { Double(text).flatMap { $0.isFinite ? $0 : nil } }
}

extension XMLScanner {
    /// The present start tag, without what follows it.
    mutating func tag() -> XMLTree {
        let attributes = (0..<attributeCount).map {
            (self[$0].name.string, XMLText.decode(self[$0].value))
        }
        return XMLTree(name: localName.string, line: line(), attributes: attributes)
    }

    /// Reads the element whose start tag is the present one.
    /// - Parameter cannotBeInside: Names that end the element where its end tag is missing.
    mutating func tree(cannotBeInside: Set<String> = []) throws -> XMLTree {
        var open = [tag()]
        var size = 0
        func close() {
            let child = open.removeLast()
            open[open.count - 1].children.append(child)
        }
        var isDone = isEmptyElement
        while !isDone {
            let token = try next()
            if token == .endOfFile { throw Damage("it breaks off in the middle") }
            let name = localName.string
            if cannotBeInside.contains(name), token != .end || name != open[0].name {
                pushBack()
                break
            }
            if token == .malformed { open[0].malformedLine = line() }
            if token == .start {
                size += 1
                guard open.count < XMLTree.depthLimit, size < XMLTree.sizeLimit else {
                    throw Damage(
                        "an element is nested more than \(XMLTree.depthLimit) deep or has more than \(XMLTree.sizeLimit) parts"
                    )
                }
                open.append(tag())
                if isEmptyElement { close() }
            } else if token == .end, let depth = open.lastIndex(where: { $0.name == name }) {
                if open[depth].children.isEmpty {
                    open[depth].text = text.trimmingCharacters(in: .whitespacesAndNewlines)
                }
                while open.count > max(depth, 1) { close() }
                isDone = depth == 0
            }
        }
        while open.count > 1 { close() }
        return open[0]
    }
}
