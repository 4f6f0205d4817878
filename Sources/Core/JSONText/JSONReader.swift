import HealthCore

/// Where and why a text is not JSON.
package struct JSONSyntaxError: Error, CustomStringConvertible {
    package let line: Int
    package let cause: String
    package var description: String { "line \(line): \(cause)" }
}

/// Reads JSON piece by piece, so that a document of any size needs only a window of memory.
package struct JSONReader {
    /// Gives the bytes that start at an offset; none at the end.
    package typealias Window = (_ offset: Int) throws -> [UInt8]

    /// A place to come back to.
    package struct Mark {
        fileprivate let offset: Int
        fileprivate let line: Int
    }

    /// What trees may still take. A tree takes many times the memory of its text.
    package struct Room {
        fileprivate static let unlimited = Room(valueLimit: .max, textLimit: .max)

        fileprivate let valueLimit: Int
        /// For strings and keys, in bytes.
        fileprivate let textLimit: Int
        fileprivate var valueCount = 0
        fileprivate var textLength = 0

        package init(valueLimit: Int = 250_000, textLimit: Int = JSONReader.textLimit) {
            self.valueLimit = valueLimit
            self.textLimit = textLimit
        }
    }

    package static let depthLimit = 64
    private static let megabyte = 1 << 20
    package static let stringLimit = 1 * megabyte
    package static let textLimit = 8 * megabyte
    /// Longer than any number that a double can hold.
    private static let wordLimit = 400
    private static let usualDigitLimit = 30
    private static let usualMemberCount = 5
    package private(set) var line = 1
    /// In bytes. A format that has longer strings than usual may raise it.
    package var longestString = stringLimit

    private let window: Window
    private var bytes: [UInt8] = []
    /// The offset of `bytes` in the document.
    private var base = 0
    private var index = 0
    private var depth = 0
    /// The word or string that is being read.
    private var scratch: [UInt8] = []

    package init(window: @escaping Window) { self.window = window }

    package init(_ bytes: [UInt8]) {
        self.init { $0 == 0 ? bytes : Array(bytes.dropFirst($0)) }
    }

    package var offset: Int { base + index }
    package var mark: Mark { Mark(offset: offset, line: line) }

    /// As much of what follows as is in memory.
    package var unread: ArraySlice<UInt8> { bytes[index...] }

    /// Passes some of ``unread`` that another reader has dealt with.
    package mutating func skip(length: Int, lineCount: Int) {
        index += length
        line += lineCount
    }

    package mutating func rewind(to mark: Mark) {
        line = mark.line
        if (base...base + bytes.count).contains(mark.offset) {
            index = mark.offset - base
        } else {
            base = mark.offset
            index = 0
            bytes = []
        }
    }

    /// The first byte of the next value, or nil at the end of the text.
    @inline(__always)
    package mutating func peek() throws -> UInt8? {
        if index < bytes.count, bytes[index] > UInt8(ascii: " ") { return bytes[index] }
        return try peekAfterSpace()
    }

    private mutating func peekAfterSpace() throws -> UInt8? {
        while let byte = try current() {
            switch Unicode.Scalar(byte) {
            case "\n": line += 1
            case " ", "\r", "\t": break
            default: return byte
            }
            index += 1
        }
        return nil
    }

    /// Reads one entry as a tree.
    package mutating func value() throws -> JSON {
        var room = Room(textLimit: max(Self.textLimit, longestString + Self.stringLimit))
        return try value(within: &room)
    }

    /// For trees that are kept together, and so share their room.
    package mutating func value(within room: inout Room) throws -> JSON {
        room.valueCount += 1
        guard room.valueCount <= room.valueLimit else {
            throw failure("it has more than \(room.valueLimit) values in one piece")
        }
        switch try peek() {
        case UInt8(ascii: "{"):
            var all: [JSON.Member] = []
            all.reserveCapacity(Self.usualMemberCount)
            try members { reader, key in
                try reader.count(key, in: &room)
                all.append(JSON.Member(key, try reader.value(within: &room)))
            }
            return .object(all)
        case UInt8(ascii: "["):
            var all: [JSON] = []
            try elements { all.append(try $0.value(within: &room)) }
            return .array(all)
        case UInt8(ascii: "\""):
            let text = try string()
            try count(text, in: &room)
            return .string(text)
        case nil: throw failure("the text ends too early")
        default: return try word()
        }
    }

    /// Calls `body` with each key of an object. It must read or skip the value.
    package mutating func members(_ body: (inout JSONReader, String) throws -> Void) throws {
        try list(from: "{", to: "}") { reader in
            let key = try reader.string()
            try reader.expect(":")
            try body(&reader, key)
        }
    }

    /// Calls `body` at each element of an array. It must read or skip the element.
    package mutating func elements(_ body: (inout JSONReader) throws -> Void) throws {
        try list(from: "[", to: "]", body)
    }

    package mutating func skipValue() throws {
        switch try peek() {
        case UInt8(ascii: "{"): try members { reader, _ in try reader.skipValue() }
        case UInt8(ascii: "["): try elements { try $0.skipValue() }
        case UInt8(ascii: "\""):
            guard let end = endOfPlainString(from: index + 1) else { return try dropValue() }
            index = end + 1
        default:
            guard let end = endOfPlainDigits() else { return try dropValue() }
            index = end
        }
    }

    private mutating func dropValue() throws { _ = try value() }

    /// Passes the next value, and keeps only what it has under a key.
    package mutating func value(under wanted: String) throws -> JSON {
        guard try peek() == UInt8(ascii: "{") else {
            try skipValue()
            return .null
        }
        var found: JSON?
        try members { reader, key in
            guard found == nil, key == wanted else { return try reader.skipValue() }
            found = try reader.value()
        }
        return found ?? .null
    }

    package mutating func expectEnd() throws {
        if try peek() != nil { throw failure("there is more text after the JSON value") }
    }

    private func count(_ text: String, in room: inout Room) throws {
        room.textLength += text.utf8.count
        guard room.textLength > room.textLimit else { return }
        throw failure("it has more than \(room.textLimit / Self.megabyte) MB of text in one piece")
    }

    private mutating func list(
        from open: Unicode.Scalar, to close: Unicode.Scalar,
        _ body: (inout JSONReader) throws -> Void
    ) throws {
        try expect(open)
        depth += 1
        defer { depth -= 1 }
        guard depth <= Self.depthLimit else {
            throw failure("values are nested more than \(Self.depthLimit) deep")
        }
        if try peek() != UInt8(ascii: close) {
            try body(&self)
            while try peek() == UInt8(ascii: ",") {
                index += 1
                try body(&self)
            }
        }
        try expect(close)
    }

    /// A number, `true`, `false` or `null`.
    private mutating func word() throws -> JSON {
        if let number = plainNumber() { return .number(number) }
        scratch.removeAll(keepingCapacity: true)
        while scratch.count < Self.wordLimit, let byte = try current(), Self.belongsInWord(byte) {
            scratch.append(byte)
            index += 1
        }
        let word = String(decoding: scratch, as: UTF8.self)
        // Swift also reads words such as `inf` as numbers.
        if let first = scratch.first, first <= UInt8(ascii: "9"), let number = Double(word),
            number.isFinite
        {
            return .number(number)
        }
        switch word {
        case "true": return .bool(true)
        case "false": return .bool(false)
        case "null": return .null
        default:
            throw failure(
                word.isEmpty ? "a value is missing" : "“\(word.prefix(20))” is not a JSON value")
        }
    }

    /// Takes a short decimal that lies wholly in the window, and nothing else.
    private mutating func plainNumber() -> Double? {
        guard let end = firstIndex(from: index, where: { !Self.belongsInWord($0) }),
            let number = withBytes(upTo: end, Double.init(plainDecimal:)),
            // Minus zero keeps its sign.
            number != 0 || bytes[index] != UInt8(ascii: "-")
        else { return nil }
        index = end
        return number
    }

    /// The end of a number such as `62.5` that lies wholly in the window, whatever its precision.
    private func endOfPlainDigits() -> Int? {
        let isNoDigit = { (byte: UInt8) in byte &- UInt8(ascii: "0") >= 10 }
        guard var end = firstIndex(from: index, where: isNoDigit), end > index else { return nil }
        if bytes[end] == UInt8(ascii: ".") {
            guard let last = firstIndex(from: end + 1, where: isNoDigit) else { return nil }
            end = last
        }
        return end - index <= Self.usualDigitLimit && !Self.belongsInWord(bytes[end]) ? end : nil
    }

    private mutating func plainString() -> String? {
        guard let end = endOfPlainString(from: index) else { return nil }
        defer { index = end + 1 }
        return withBytes(upTo: end) { String(decoding: $0, as: UTF8.self) }
    }

    /// The closing quote of a string that lies wholly in the window and has no escapes.
    private func endOfPlainString(from start: Int) -> Int? {
        let quote = UInt8(ascii: "\"")
        guard let end = firstIndex(from: start, where: { $0 == quote || $0 == UInt8(ascii: "\\") }),
            bytes[end] == quote, end - start <= longestString
        else { return nil }
        return end
    }

    @inline(__always)
    private func firstIndex(from start: Int, where isEnd: (UInt8) -> Bool) -> Int? {
        (start..<bytes.count).first { isEnd(bytes[$0]) }
    }

    @inline(__always)
    private func withBytes<Value>(upTo end: Int, _ read: (UnsafeRawBufferPointer) -> Value) -> Value
    {
        bytes.withUnsafeBytes { read(UnsafeRawBufferPointer(rebasing: $0[index..<end])) }
    }

    private static func belongsInWord(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "0"..."9", "a"..."z", "A"..."Z", "+", "-", ".": true
        default: false
        }
    }

    private mutating func string() throws -> String {
        try expect("\"")
        if let text = plainString() { return text }
        scratch.removeAll(keepingCapacity: true)
        while scratch.count <= longestString {
            let byte = try take()
            if byte == UInt8(ascii: "\"") { return String(decoding: scratch, as: UTF8.self) }
            if byte == UInt8(ascii: "\\") { try escape() } else { scratch.append(byte) }
        }
        throw failure("a string is longer than \(longestString / Self.megabyte) MB")
    }

    private mutating func escape() throws {
        switch Unicode.Scalar(try take()) {
        case "n": scratch.append(UInt8(ascii: "\n"))
        case "r": scratch.append(UInt8(ascii: "\r"))
        case "t": scratch.append(UInt8(ascii: "\t"))
        case "b": scratch.append(UInt8(ascii: "\u{8}"))
        case "f": scratch.append(UInt8(ascii: "\u{C}"))
        case "u":
            var units = [try codeUnit()]
            if UTF16.isLeadSurrogate(units[0]), try current() == UInt8(ascii: "\\") {
                index += 1
                guard try take() == UInt8(ascii: "u") else {
                    throw failure("half of a surrogate pair")
                }
                units.append(try codeUnit())
            }
            scratch += String(decoding: units, as: UTF16.self).utf8
        case let other where other == "\"" || other == "\\" || other == "/":
            scratch.append(UInt8(other.value))
        default: throw failure("an unknown escape in a string")
        }
    }

    private mutating func codeUnit() throws -> UInt16 {
        let digits = String(
            decoding: [try take(), try take(), try take(), try take()], as: UTF8.self)
        guard let unit = UInt16(digits, radix: 16) else {
            throw failure("\\u needs four hexadecimal digits")
        }
        return unit
    }

    private mutating func expect(_ wanted: Unicode.Scalar) throws {
        guard let found = try peek() else { throw failure("the text ends too early") }
        guard found == UInt8(ascii: wanted) else {
            throw failure(wanted == "\"" ? "expected a name in quotes" : "expected “\(wanted)”")
        }
        index += 1
    }

    private mutating func take() throws -> UInt8 {
        guard let byte = try current() else { throw failure("the text ends too early") }
        index += 1
        return byte
    }

    @inline(__always)
    private mutating func current() throws -> UInt8? {
        if index == bytes.count {
            base = offset
            index = 0
            bytes = try window(base)
        }
        return index < bytes.count ? bytes[index] : nil
    }

    private func failure(_ cause: String) -> JSONSyntaxError {
        JSONSyntaxError(line: line, cause: cause)
    }
}

extension JSON {
    /// Reads a whole document that is already in memory, however large a tree it makes. So this is
    /// for Genki's own texts, and for short ones.
    package init(parsing bytes: some Sequence<UInt8>, longestString: Int = JSONReader.stringLimit)
        throws
    {
        var reader = JSONReader(Array(bytes))
        reader.longestString = longestString
        var room = JSONReader.Room.unlimited
        self = try reader.value(within: &room)
        try reader.expectEnd()
    }
}
