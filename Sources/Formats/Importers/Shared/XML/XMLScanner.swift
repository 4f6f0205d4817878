import Foundation

/// Steps through XML tag by tag, in place in one buffer.
///
/// It forgives what real exports get wrong: it skips the DTD unread, takes control characters and
/// repeated or spaced attribute names, and after a broken tag goes on at the next. It expands no
/// entities but XML's own five.
///
/// Every byte of an export passes through here. So the buffer is unsafe, and the arithmetic on
/// indices, which stay below its length, is unchecked.
package struct XMLScanner: ~Copyable {
    package enum Token {
        case start
        case end
        /// A tag that cannot be read. `name` is as much of its name as there was.
        case malformed
        case endOfFile
    }

    package struct Attribute {
        package var name: Bytes
        package var value: Bytes
    }

    /// The longest tag, comment or text.
    private static var tokenLimit: Int { ByteCount.megabyte }
    private static var attributeLimit: Int { 256 }
    /// So much at a time stays in the processor's cache.
    private static var readLength: Int { 256 * ByteCount.kilobyte }
    /// Tags are mostly nearer to each other than this, too near to pay for a call to `memchr`.
    private static var usualGap: Int { 12 }

    package private(set) var name = Bytes.empty
    /// Whether the start tag was also its end, as in `<Me/>`.
    package private(set) var isEmptyElement = false
    package private(set) var attributeCount = 0
    /// The undecoded text between the tag before and this one.
    private(set) var rawText = Bytes.empty
    /// Where a reader first made a string of bytes that are not UTF-8.
    private(set) var firstLineWithInvalidText: Int?

    private let source: any ByteSource
    /// A zero follows the bytes that it holds, and ends every inner loop.
    private let buffer = UnsafeMutablePointer<UInt8>.allocate(capacity: tokenLimit + 1)
    private let attributes = UnsafeMutablePointer<Attribute>.allocate(capacity: attributeLimit)
    /// How many bytes the buffer holds.
    private var filled = 0
    /// The first byte that has not been scanned.
    private var position = 0
    private var tagStart = 0
    private var isSourceAtEnd = false
    /// Lines are counted only when asked for, and before their bytes leave the buffer.
    private var countedUpTo = 0
    private var countedLine = 1
    /// Text from before a comment or in CDATA, which interrupts the text before a tag.
    private var earlierText: String?
    private var presentToken = Token.endOfFile
    private var repeatsToken = false

    package init(_ source: any ByteSource) {
        self.source = source
        buffer[0] = 0
    }

    deinit {
        buffer.deallocate()
        attributes.deallocate()
    }

    // MARK: - The present tag

    package subscript(index: Int) -> Attribute { attributes[index] }

    /// The undecoded value of an attribute; empty where there is none.
    @inline(__always)
    func value(of attribute: StaticString) -> Bytes {
        for index in 0..<attributeCount where self[index].name.equals(attribute) {
            return self[index].value
        }
        return .empty
    }

    /// The name without a namespace prefix.
    var localName: Bytes {
        guard let colon = name.firstIndex(of: UInt8(ascii: ":")) else { return name }
        return name.part(colon + 1..<name.count)
    }

    /// The text between the tag before and this one.
    package var text: String { (earlierText ?? "") + XMLText.decode(rawText, isAttribute: false) }

    /// The line on which the present tag starts.
    package mutating func line() -> Int {
        countLines(upTo: tagStart)
        return countedLine
    }

    mutating func noteInvalidText() {
        if firstLineWithInvalidText == nil {
            firstLineWithInvalidText = line()
        }
    }

    // MARK: - Moving on

    /// Makes the next call of `next` give the present tag again.
    mutating func pushBack() { repeatsToken = true }

    package mutating func next() throws -> Token {
        if repeatsToken {
            repeatsToken = false
            return presentToken
        }
        // Asking first is cheaper than releasing nothing.
        if earlierText != nil { earlierText = nil }
        while true {
            if let token = scanToNextTag() {
                presentToken = token
                return token
            }
            if isSourceAtEnd {
                tagStart = filled
                presentToken = .endOfFile
                return .endOfFile
            }
            try refill()
        }
    }

    /// Reads up to and including the next tag. Nil where the buffer ends first.
    @inline(__always)
    private mutating func scanToNextTag() -> Token? {
        while true {
            guard let open = nextOpeningBracket(), open &+ 1 < filled else { return nil }
            let second = buffer[open &+ 1]
            guard second == UInt8(ascii: "!") || second == UInt8(ascii: "?") else {
                return scanTag(at: open, isEndTag: second == UInt8(ascii: "/"))
            }
            guard skipMarkup(at: open) else { return nil }
        }
    }

    @inline(__always)
    private func nextOpeningBracket() -> Int? {
        let bracket = UInt8(ascii: "<")
        var index = position
        while index < filled, index &- position < Self.usualGap, buffer[index] != bracket {
            index &+= 1
        }
        return buffer[index] == bracket ? index : find(bracket, from: index)
    }

    /// Nil where the buffer ends inside the tag.
    @inline(__always)
    private mutating func scanTag(at open: Int, isEndTag: Bool) -> Token? {
        let nameStart = open &+ (isEndTag ? 2 : 1)
        var index = nameStart
        while Self.isInName(buffer[index]) { index &+= 1 }
        name = bytes(nameStart, index)
        rawText = bytes(position, open)
        tagStart = open
        let isWellFormed = scanAttributes(from: &index)
        guard index < filled else { return nil }
        guard isWellFormed, !name.isEmpty else {
            position = open &+ 1
            return .malformed
        }
        position = index &+ 1
        return isEndTag ? .end : .start
    }

    /// Leaves `index` on the tag's `>`, or returns false with it where the tag goes wrong.
    @inline(__always)
    private mutating func scanAttributes(from index: inout Int) -> Bool {
        attributeCount = 0
        while true {
            skipSpace(at: &index)
            isEmptyElement = buffer[index] == UInt8(ascii: "/")
            if isEmptyElement { index &+= 1 }
            if buffer[index] == UInt8(ascii: ">") { return true }

            guard let name = scanAttributeName(from: &index), !isEmptyElement,
                attributeCount < Self.attributeLimit,
                let value = scanAttributeValue(from: &index)
            else { return false }
            attributes[attributeCount] = Attribute(name: name, value: value)
            attributeCount &+= 1

            // Anything else after a value means that a quote inside it has ended it early.
            guard Self.mayFollowValue(buffer[index]) else { return false }
        }
    }

    /// Leaves `index` on the `=`. iOS 8 wrote names with spaces in them.
    @inline(__always)
    private func scanAttributeName(from index: inout Int) -> Bytes? {
        let start = index
        while Self.isInSpacedName(buffer[index]) { index &+= 1 }
        guard buffer[index] == UInt8(ascii: "="), index > start else { return nil }
        var end = index
        while ASCII.isSpaceOrControl(buffer[end &- 1]) { end &-= 1 }
        return bytes(start, end)
    }

    /// Starts on the `=`, and leaves `index` after the closing quote.
    @inline(__always)
    private func scanAttributeValue(from index: inout Int) -> Bytes? {
        index &+= 1
        skipSpace(at: &index)
        let quote = buffer[index]
        guard quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else { return nil }
        let start = index &+ 1
        guard let end = find(quote, from: start) else {
            // More bytes may close the quote. At the end none will, but tags may follow.
            if !isSourceAtEnd { index = filled }
            return nil
        }
        index = end &+ 1
        return bytes(start, end)
    }

    /// Passes a comment, CDATA, an instruction or a declaration. False where the buffer ends first.
    private mutating func skipMarkup(at open: Int) -> Bool {
        let rest = bytes(open, filled)
        guard rest.count >= Markup.longestOpener || isSourceAtEnd else { return false }
        let markup = Markup(atStartOf: rest)
        let contentStart = markup.opener.utf8.count
        guard let closer = rest[contentStart...].firstRange(of: markup.closer.utf8) else {
            return false
        }
        var text = earlierText ?? ""
        if text.utf8.count < Self.tokenLimit {
            text += XMLText.decode(bytes(position, open), isAttribute: false)
            if markup == .characterData {
                text += rest.part(contentStart..<closer.lowerBound).string
            }
            earlierText = text
        }
        position = open + (markup == .declaration ? closer.lowerBound : closer.upperBound)
        return true
    }

    // MARK: - The buffer

    /// Moves what has not been scanned to the front, and reads more after it.
    private mutating func refill() throws {
        countLines(upTo: position)
        let unscanned = filled - position
        guard unscanned < Self.tokenLimit else {
            tagStart = position
            throw Damage("a tag or text is longer than \(ByteCount.text(Self.tokenLimit))")
        }
        memmove(buffer, buffer + position, unscanned)
        filled = unscanned
        position = 0
        tagStart = 0
        countedUpTo = 0

        let room = UnsafeMutableRawBufferPointer(
            start: buffer + filled, count: min(Self.readLength, Self.tokenLimit - filled))
        let count = try source.read(into: room)
        filled += count
        isSourceAtEnd = count == 0
        buffer[filled] = 0
    }

    private mutating func countLines(upTo end: Int) {
        guard end > countedUpTo else { return }
        countedLine += bytes(countedUpTo, end).lineFeedCount
        countedUpTo = end
    }

    /// The C library searches with the processor's widest vectors.
    @inline(__always)
    private func find(_ byte: UInt8, from index: Int) -> Int? {
        guard let found = memchr(buffer + index, Int32(byte), filled &- index) else { return nil }
        return UnsafeMutableRawPointer(buffer).distance(to: found)
    }

    @inline(__always)
    private func bytes(_ start: Int, _ end: Int) -> Bytes {
        Bytes(start: buffer + start, count: end &- start)
    }

    @inline(__always)
    private func skipSpace(at index: inout Int) {
        while ASCII.isSpaceOrControl(buffer[index]) { index &+= 1 }
    }

    // MARK: - Classes of bytes

    @inline(__always)
    private static func isInName(_ byte: UInt8) -> Bool {
        // One bit for each byte up to ">". It is clear for space, controls, quotes and "/<=>".
        let lowBytesInNames: UInt64 = 0x0FFF_7F7A_0000_0000
        return byte > UInt8(ascii: ">") || (lowBytesInNames &>> UInt64(byte)) & 1 != 0
    }

    @inline(__always)
    private static func isInSpacedName(_ byte: UInt8) -> Bool {
        // Letters are tested first, as nearly all of these bytes are letters.
        byte > UInt8(ascii: ">") || isInName(byte) || ASCII.isSpaceOrControl(byte)
    }

    @inline(__always)
    private static func mayFollowValue(_ byte: UInt8) -> Bool {
        ASCII.isSpaceOrControl(byte) || byte == UInt8(ascii: "/") || byte == UInt8(ascii: ">")
    }
}

/// What begins with `<` and is no tag.
private enum Markup {
    case comment
    case characterData
    case instruction
    case declaration

    static let longestOpener = characterData.opener.utf8.count

    init(atStartOf bytes: Bytes) {
        let kinds: [Markup] = [.comment, .characterData, .instruction]
        self = kinds.first { bytes.starts(with: $0.opener.utf8) } ?? .declaration
    }

    var opener: String {
        switch self {
        case .comment: "<!--"
        case .characterData: "<![CDATA["
        case .instruction: "<?"
        case .declaration: "<!"
        }
    }

    /// Real DTDs lack some of their `>`, so a declaration lasts until the next markup begins.
    var closer: String {
        switch self {
        case .comment: "-->"
        case .characterData: "]]>"
        case .instruction: "?>"
        case .declaration: "<"
        }
    }
}
