import Foundation

/// Steps through XML tag by tag, in place in one buffer.
///
/// It forgives what real exports get wrong: it skips the DTD unread, takes control characters and repeated or spaced
/// attribute names, and after a broken tag goes on at the next. It expands no entities but XML's own five.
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
    package static let tokenLimit = 1 << 20
    package static let attributeLimit = 256

    package private(set) var name = Bytes.none
    /// Whether the start tag was also its end, as in `<Me/>`.
    package private(set) var isEmptyElement = false
    package private(set) var attributeCount = 0
    /// The undecoded text between the tag before and this one.
    private(set) var rawText = Bytes.none

    private let source: any ByteSource
    /// Has one byte more than it holds, for a stop byte that ends every inner loop.
    private let buffer = UnsafeMutablePointer<UInt8>.allocate(capacity: tokenLimit + 1)
    private let attributes = UnsafeMutablePointer<Attribute>.allocate(capacity: attributeLimit)
    private var (position, filled, tagStart) = (0, 0, 0)
    private var isDrained = false
    private var counted = (offset: 0, line: 1)
    /// Text from before a comment or in CDATA, which interrupts the text before a tag.
    private var earlierText: String?
    private var last = Token.endOfFile
    private var repeatsLast = false

    package init(_ source: any ByteSource) {
        self.source = source
        buffer[0] = 0
    }

    deinit {
        buffer.deallocate()
        attributes.deallocate()
    }

    package subscript(index: Int) -> Attribute { attributes[index] }

    /// The name without a namespace prefix.
    var localName: Bytes {
        name.firstIndex(of: UInt8(ascii: ":")).map { name.part($0 + 1..<name.count) } ?? name
    }

    /// The text between the tag before and this one.
    package var text: String { (earlierText ?? "") + XMLText.decode(rawText, isAttribute: false) }

    /// The line on which the present tag starts.
    package mutating func line() -> Int {
        countLines(upTo: tagStart)
        return counted.line
    }

    /// Makes the next call of `next` give the present tag again.
    mutating func pushBack() { repeatsLast = true }

    package mutating func next() throws -> Token {
        if repeatsLast {
            repeatsLast = false
            return last
        }
        if earlierText != nil { earlierText = nil }
        while true {
            if let token = scan() {
                last = token
                return token
            }
            guard try refill() else {
                (tagStart, last) = (filled, .endOfFile)
                return .endOfFile
            }
        }
    }

    /// Reads up to and including the next tag. Nil where the buffer ends first.
    @inline(__always)
    private mutating func scan() -> Token? {
        while true {
            var open = position
            // Tags are mostly a few bytes apart, too few to pay for a call.
            while open < filled, open &- position < 12, buffer[open] != UInt8(ascii: "<") {
                open &+= 1
            }
            guard
                let open = buffer[open] == UInt8(ascii: "<")
                    ? open : find(UInt8(ascii: "<"), from: open),
                open &+ 1 < filled
            else { return nil }
            let second = buffer[open &+ 1]
            if second == UInt8(ascii: "!") || second == UInt8(ascii: "?") {
                guard skipMarkup(at: open) else { return nil }
                continue
            }
            let isEnd = second == UInt8(ascii: "/")
            var index = open &+ (isEnd ? 2 : 1)
            let nameStart = index
            while Self.isInName(buffer[index]) { index &+= 1 }
            (name, rawText, tagStart) = (bytes(nameStart, index), bytes(position, open), open)
            let isWhole = scanAttributes(from: &index)
            guard index < filled else { return nil }
            let isSound = isWhole && !name.isEmpty
            position = isSound ? index &+ 1 : open &+ 1
            return isSound ? (isEnd ? .end : .start) : .malformed
        }
    }

    /// Leaves `index` on the tag's `>`, or where the tag goes wrong.
    @inline(__always)
    private mutating func scanAttributes(from index: inout Int) -> Bool {
        attributeCount = 0
        while true {
            while Self.isSpace(buffer[index]) { index &+= 1 }
            isEmptyElement = buffer[index] == UInt8(ascii: "/")
            if isEmptyElement { index &+= 1 }
            if buffer[index] == UInt8(ascii: ">") { return true }
            let nameStart = index
            while buffer[index] > UInt8(ascii: ">") || Self.isInName(buffer[index])
                || Self.isSpace(buffer[index])
            {
                index &+= 1
            }
            guard !isEmptyElement, buffer[index] == UInt8(ascii: "="), index > nameStart,
                attributeCount < Self.attributeLimit
            else { return false }
            var nameEnd = index
            while Self.isSpace(buffer[nameEnd &- 1]) { nameEnd &-= 1 }
            repeat { index &+= 1 } while Self.isSpace(buffer[index])
            let quote = buffer[index]
            guard quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else { return false }
            guard let close = find(quote, from: index &+ 1) else {
                // At the end of the file the quote will never close, but tags may follow.
                if !isDrained { index = filled }
                return false
            }
            attributes[attributeCount] = Attribute(
                name: bytes(nameStart, nameEnd), value: bytes(index &+ 1, close))
            attributeCount &+= 1
            index = close &+ 1
            // What follows a value must part it from the next name; else a quote inside it has ended it early.
            guard
                Self.isSpace(buffer[index]) || buffer[index] == UInt8(ascii: "/")
                    || buffer[index] == UInt8(ascii: ">")
            else { return false }
        }
    }

    /// Passes a comment, CDATA, an instruction or a declaration. False where the buffer ends first.
    private mutating func skipMarkup(at open: Int) -> Bool {
        let rest = bytes(open, filled)
        guard rest.count >= 9 || isDrained else { return false }
        let isData = rest.hasPrefix("<![CDATA[")
        let (skip, closer) =
            rest.hasPrefix("<!--")
            ? (4, "-->") : isData ? (9, "]]>") : rest.hasPrefix("<?") ? (2, "?>") : (2, "<")
        guard let found = rest[skip...].firstRange(of: closer.utf8) else { return false }
        let data = isData ? rest.part(skip..<found.lowerBound).string : ""
        if (earlierText?.utf8.count ?? 0) < Self.tokenLimit {
            earlierText =
                (earlierText ?? "") + XMLText.decode(bytes(position, open), isAttribute: false)
                + data
        }
        position = open + (closer == "<" ? found.lowerBound : found.upperBound)
        return true
    }

    private mutating func refill() throws -> Bool {
        guard !isDrained else { return false }
        countLines(upTo: position)
        guard filled - position < Self.tokenLimit else {
            tagStart = position
            throw Damage("a tag or text is longer than \(Self.tokenLimit >> 20) MB")
        }
        memmove(buffer, buffer + position, filled - position)
        (filled, position, tagStart, counted.offset) = (filled - position, 0, 0, 0)
        // A quarter of the buffer at a time stays in the processor's cache.
        let room = UnsafeMutableRawBufferPointer(
            start: buffer + filled, count: min(Self.tokenLimit / 4, Self.tokenLimit - filled))
        let count = try source.read(into: room)
        (filled, isDrained) = (filled + count, count == 0)
        buffer[filled] = 0
        return true
    }

    private mutating func countLines(upTo end: Int) {
        var (index, lines) = (counted.offset, 0)
        // Eight bytes at a time: each byte of `others` counts the bytes in its place that are no line feed.
        let (ones, low): (UInt64, UInt64) = (0x0101_0101_0101_0101, 0x7F7F_7F7F_7F7F_7F7F)
        while index &+ 128 <= end {
            var others: UInt64 = 0
            for offset in 0..<16 {
                let word =
                    UnsafeRawPointer(buffer).loadUnaligned(
                        fromByteOffset: index &+ offset &* 8, as: UInt64.self)
                    ^ (ones &* 0x0A)
                others &+= (((word & low) &+ low) | word) &>> 7 & ones
            }
            (lines, index) = (
                lines &+ 128 &- Int(truncatingIfNeeded: (others &* ones) &>> 56), index &+ 128
            )
        }
        if index < end { lines += bytes(index, end).count { $0 == 0x0A } }
        counted = (max(end, counted.offset), counted.line + lines)
    }

    /// The C library searches with the processor's widest vectors.
    @inline(__always)
    private func find(_ byte: UInt8, from index: Int) -> Int? {
        memchr(buffer + index, Int32(byte), filled &- index).map {
            UnsafeMutableRawPointer(buffer).distance(to: $0)
        }
    }

    @inline(__always)
    private func bytes(_ from: Int, _ to: Int) -> Bytes {
        Bytes(start: buffer + from, count: to &- from)
    }

    @inline(__always)
    private static func isSpace(_ byte: UInt8) -> Bool { byte &- 1 < 0x20 }

    @inline(__always)
    private static func isInName(_ byte: UInt8) -> Bool {
        // One bit for each byte up to ">": set for those that are not space, quotes, "/", "<", "=" or ">".
        byte > 0x3E || (0x0FFF_7F7A_0000_0000 as UInt64) &>> UInt64(byte) & 1 != 0
    }
}
