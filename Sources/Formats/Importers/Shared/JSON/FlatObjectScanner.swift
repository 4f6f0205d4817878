/// Finds the members of an object of plain strings and numbers, without making a tree or a string.
///
/// Whatever is in the least unusual is left to `JSONReader`, so this reports nothing.
struct FlatObjectScanner {
    enum Value {
        /// Without its quotes.
        case text(Bytes)
        /// Digits, with at most one point.
        case number(Bytes)
    }

    /// Far too few to be infinite.
    private static let digitLimit = 30

    private let text: Bytes
    /// What has been passed.
    private(set) var length = 0
    private(set) var lineCount = 0

    init(_ text: Bytes) { self.text = text }

    /// False unless the text begins with the whole of such an object, and `take` takes each member.
    mutating func scanMembers(_ take: (_ key: Bytes, Value) -> Bool) -> Bool {
        guard skip("{") else { return false }
        repeat {
            guard let key = string(), skip(":"), let value = value(), take(key, value) else {
                return false
            }
        } while skip(",")
        return skip("}")
    }

    private mutating func value() -> Value? {
        if let string = string() { return .text(string) }
        return number().map(Value.number)
    }

    /// One with an escape ends the scan.
    private mutating func string() -> Bytes? {
        guard skip("\"") else { return nil }
        let string = take { $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }
        guard isAt("\"") else {
            length = text.count
            return nil
        }
        length += 1
        return string
    }

    private mutating func number() -> Bytes? {
        let start = length
        guard skipDigits() else { return nil }
        if isAt(".") {
            length += 1
            guard skipDigits() else { return nil }
        }
        return length - start <= Self.digitLimit ? text.part(start..<length) : nil
    }

    private mutating func skipDigits() -> Bool {
        !take { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }.isEmpty
    }

    /// Passes white space, and then the mark if that comes next.
    @inline(__always)
    private mutating func skip(_ mark: Unicode.Scalar) -> Bool {
        while isAt(" ") || isAt("\n") || isAt("\r") || isAt("\t") {
            if isAt("\n") { lineCount += 1 }
            length += 1
        }
        guard isAt(mark) else { return false }
        length += 1
        return true
    }

    @inline(__always)
    private func isAt(_ mark: Unicode.Scalar) -> Bool {
        length < text.count && text[length] == UInt8(ascii: mark)
    }

    @inline(__always)
    private mutating func take(while belongs: (UInt8) -> Bool) -> Bytes {
        var end = length
        while end < text.count, belongs(text[end]) { end += 1 }
        defer { length = end }
        return text.part(length..<end)
    }
}
