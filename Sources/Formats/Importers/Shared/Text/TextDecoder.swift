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
    /// UTF-16 without a byte-order mark can be valid UTF-8, but has zeros among its first bytes.
    private static let zeroFreeLength = 64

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

    /// Whether a piece of a file is UTF-8, and not UTF-16 that happens to be valid as that. A
    /// letter that is damaged, or cut at the piece's end, does not outweigh those that are whole.
    static func isPlainText(_ piece: [UInt8]) -> Bool {
        guard !hasEarlyZero(piece) else { return false }
        guard !isValid(piece) else { return true }
        let letters = String(decoding: piece, as: UTF8.self).unicodeScalars.filter { !$0.isASCII }
        let damagedCount = letters.count { $0 == "\u{FFFD}" }
        return damagedCount <= letters.count - damagedCount
    }

    static func isPlainText(allOf source: any ByteSource) throws -> Bool {
        let decoder = UTF8Decoder()
        var piece = try source.bytes(upTo: ByteCount.chunk)
        guard !hasEarlyZero(piece) else { return false }
        while decoder.decode(piece, isLast: piece.isEmpty).firstReplacement == nil {
            if piece.isEmpty { return true }
            piece = try source.bytes(upTo: ByteCount.chunk)
        }
        return false
    }

    static func hasEarlyZero(_ head: [UInt8]) -> Bool {
        head.prefix(zeroFreeLength).contains(0)
    }

    /// Leaves off a last letter that is not ASCII, since its end may be in the next piece.
    private static func withoutCutLetter(_ bytes: [UInt8]) -> ArraySlice<UInt8> {
        let lastStart = bytes.suffix(longestLetter).lastIndex { !UTF8.isContinuation($0) }
        guard let lastStart, !ASCII.contains(bytes[lastStart]) else { return bytes[...] }
        return bytes[..<lastStart]
    }
}
