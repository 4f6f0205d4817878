/// Turns a file's bytes into UTF-8, piece by piece. A letter may be cut between two pieces.
protocol TextDecoder: AnyObject {
    func decode(_ bytes: [UInt8], isLast: Bool) -> DecodedText
}

/// A piece of text, with U+FFFD in place of any bytes that were not valid.
struct DecodedText {
    var utf8: [UInt8] = []
    /// Where in `utf8` the first such replacement is.
    var firstReplacement: Int?

    mutating func appendReplacement() {
        firstReplacement = firstReplacement ?? utf8.count
        utf8 += "\u{FFFD}".utf8
    }
}

/// Checks UTF-8 with the standard library, so that most files need no ICU.
final class UTF8Decoder: TextDecoder {
    private static let byteOrderMark = Array("\u{FEFF}".utf8)
    private static let longestLetter = 4

    private var heldBack: ArraySlice<UInt8> = []

    func decode(_ more: [UInt8], isLast: Bool) -> DecodedText {
        let bytes = Array(heldBack) + more
        let whole = isLast ? bytes[...] : Self.withoutCutLetter(bytes)
        heldBack = bytes[whole.endIndex...]
        if Self.isValid(whole) {
            return DecodedText(utf8: Array(whole))
        }
        let repaired = Array(String(decoding: whole, as: UTF8.self).utf8)
        let firstChange = whole.indices.first { whole[$0] != repaired[$0] }
        return DecodedText(utf8: repaired, firstReplacement: firstChange ?? whole.count)
    }

    static func byteOrderMarkLength(in head: [UInt8]) -> Int {
        head.starts(with: byteOrderMark) ? byteOrderMark.count : 0
    }

    static func isValid(_ bytes: some Sequence<UInt8>) -> Bool {
        String(validating: bytes, as: UTF8.self) != nil
    }

    /// Whether a piece of a file says that it is UTF-8, or is valid as that. No text has zeros.
    static func accepts(_ piece: [UInt8], isLast: Bool) -> Bool {
        let whole = isLast ? piece[...] : withoutCutLetter(piece)
        return piece.starts(with: byteOrderMark) || (isValid(whole) && !whole.contains(0))
    }

    static func isValid(allOf source: any ByteSource) throws -> Bool {
        let decoder = UTF8Decoder()
        while true {
            let piece = try source.bytes(upTo: ByteCount.chunk)
            let text = decoder.decode(piece, isLast: piece.isEmpty)
            guard text.firstReplacement == nil else { return false }
            if piece.isEmpty { return true }
        }
    }

    /// Leaves off a last letter that is not ASCII, since its end may be in the next piece.
    private static func withoutCutLetter(_ bytes: [UInt8]) -> ArraySlice<UInt8> {
        let lastStart = bytes.suffix(longestLetter).lastIndex { !UTF8.isContinuation($0) }
        guard let lastStart, !ASCII.contains(bytes[lastStart]) else { return bytes[...] }
        return bytes[..<lastStart]
    }
}
