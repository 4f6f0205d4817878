import Foundation
import HealthCore
import ImportSupport

/// An element with all that is in it, for the parts of a file that are too rare to need speed.
struct XMLTree {
    struct Attribute {
        let name: String
        let value: String
    }

    let name: String
    let line: Int
    /// In order, and with repeats.
    let attributes: [Attribute]
    var children: [XMLTree] = []
    /// The children that were read as points.
    var points: [TrackPoint] = []
    /// Empty where it has children.
    var text = ""
    /// The line of a tag inside that could not be read.
    var malformedLine: Int?

    /// About how many bytes it takes in memory, without its points.
    var size: Int { children.reduce(sizeOfTag + text.utf8.count) { $0 + $1.size } }

    fileprivate var sizeOfTag: Int {
        attributes.reduce(MemoryLayout<Self>.stride + name.utf8.count) { size, attribute in
            size + MemoryLayout<Attribute>.stride + attribute.name.utf8.count
                + attribute.value.utf8.count
        }
    }

    subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

    func number(_ attribute: String) -> Double? {
        self[attribute].flatMap(Double.init(finite:))
    }

    func timestamp(_ attribute: String) -> Timestamp? {
        self[attribute].flatMap { WrittenDate($0)?.stamp }
    }

    /// Nil also where the time has no offset.
    func date(_ attribute: String) -> Date? { timestamp(attribute)?.date }

    func children(named name: String) -> [XMLTree] { children.filter { $0.name == name } }

    func child(named name: String) -> XMLTree? { children.first { $0.name == name } }

    /// The number that is the text of a child.
    func number(inChild name: String) -> Double? {
        guard let child = child(named: name) else { return nil }
        return Double(finite: child.text)
    }
}

/// How much the trees that are held together may take.
struct TreeAllowance {
    var bytes = Allowance(megabytes: 8, of: "parts in one element")
    var points: Allowance
}

extension XMLScanner {
    /// The present start tag, without what follows it.
    mutating func tag() -> XMLTree {
        var attributes: [XMLTree.Attribute] = []
        attributes.reserveCapacity(attributeCount)
        for index in 0..<attributeCount {
            let raw = self[index]
            if !raw.value.allSatisfy(ASCII.contains), !UTF8Decoder.isValid(raw.value) {
                noteInvalidText()
            }
            attributes.append(
                XMLTree.Attribute(name: raw.name.string, value: XMLText.decode(raw.value)))
        }
        return XMLTree(name: localName.string, line: line(), attributes: attributes)
    }

    /// Reads the element whose start tag is the present one.
    /// - Parameter cannotBeInside: Names that end the element where its end tag is missing.
    mutating func tree(
        within allowance: inout TreeAllowance, point: @escaping TrackPoint.Reader,
        cannotBeInside: Set<String>
    ) throws -> XMLTree {
        let (tree, damage) = try treeUpToDamage(
            within: &allowance, point: point, cannotBeInside: cannotBeInside)
        if let damage { throw damage }
        return tree
    }

    /// The same, with as much of the element as can be read.
    mutating func treeUpToDamage(
        within allowance: inout TreeAllowance, point: @escaping TrackPoint.Reader,
        cannotBeInside: Set<String> = []
    ) throws -> (tree: XMLTree, damage: Damage?) {
        let root = tag()
        try allowance.bytes.spend(root.sizeOfTag)
        guard !isEmptyElement else { return (root, nil) }
        var builder = TreeBuilder(root: root, allowance: allowance, point: point)
        defer { allowance = builder.allowance }
        do {
            try build(&builder, root: root, cannotBeInside: cannotBeInside)
        } catch let damage as Damage {
            return (try builder.finish(), damage)
        }
        return (try builder.finish(), nil)
    }

    private mutating func build(
        _ builder: inout TreeBuilder, root: XMLTree, cannotBeInside: Set<String>
    ) throws {
        while !builder.isComplete {
            let token = try next()
            if token == .endOfFile { throw Damage("it breaks off in the middle") }
            let name = localName.string
            let isRootEnd = token == .end && name == root.name
            if cannotBeInside.contains(name), !isRootEnd {
                pushBack()
                break
            }
            switch token {
            case .start: try builder.open(tag(), isEmpty: isEmptyElement)
            case .end: try builder.close(name, text: text)
            case .malformed, .endOfFile: builder.noteMalformedTag(line: line())
            }
        }
    }
}

private struct TreeBuilder {
    private static let depthLimit = 64

    private let point: TrackPoint.Reader
    /// The root, and each element in it whose end has not come.
    private var openElements: [XMLTree]
    private(set) var allowance: TreeAllowance
    private(set) var isComplete = false

    init(root: XMLTree, allowance: TreeAllowance, point: @escaping TrackPoint.Reader) {
        openElements = [root]
        self.allowance = allowance
        self.point = point
    }

    mutating func open(_ element: XMLTree, isEmpty: Bool) throws {
        guard openElements.count < Self.depthLimit else {
            throw Damage("an element is nested more than \(Self.depthLimit) deep")
        }
        try allowance.bytes.spend(element.sizeOfTag)
        openElements.append(element)
        if isEmpty { try closeInnermost() }
    }

    /// Also closes the elements inside it whose end tags are missing. A stray end tag is ignored.
    mutating func close(_ name: String, text: String) throws {
        guard let depth = openElements.lastIndex(where: { $0.name == name }) else { return }
        if openElements[depth].children.isEmpty {
            let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
            try allowance.bytes.spend(trimmed.utf8.count)
            openElements[depth].text = trimmed
        }
        isComplete = depth == 0
        while openElements.count > max(depth, 1) { try closeInnermost() }
    }

    mutating func noteMalformedTag(line: Int) { openElements[0].malformedLine = line }

    mutating func finish() throws -> XMLTree {
        while openElements.count > 1 { try closeInnermost() }
        return openElements[0]
    }

    private mutating func closeInnermost() throws {
        let child = openElements.removeLast()
        let parent = openElements.count - 1
        guard let point = point(child) else {
            openElements[parent].children.append(child)
            return
        }
        try allowance.points.spend()
        allowance.bytes.refund(child.size)
        openElements[parent].points.append(point)
    }
}
