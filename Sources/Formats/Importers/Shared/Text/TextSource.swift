import HealthCore

/// A file's text in valid UTF-8, whatever encoding the file has.
///
/// ASCII reads the same in nearly all encodings. So unless one is named, the choice waits for the
/// first byte that is something else, however late that comes.
final class TextSource: ByteSource {
    private struct Decoding {
        let encoding: TextEncoding
        let decoder: any TextDecoder

        init(_ encoding: TextEncoding) throws {
            self.encoding = encoding
            decoder = try encoding.makeDecoder()
        }
    }

    private let source: any ByteSource
    private let fileName: String
    private let namedEncoding: TextEncoding?
    private let report: (TextDoubt) -> Void
    private var decoding: Decoding?
    private var decoded = BufferedSource([])
    /// The line on which the next piece begins.
    private var line = 1
    private var isAtStart = true
    private var isAtEnd = false
    private var hasReported = false

    init(
        _ source: any ByteSource, named fileName: String, encoding: TextEncoding?,
        report: @escaping (TextDoubt) -> Void
    ) {
        self.source = source
        self.fileName = fileName
        self.report = report
        namedEncoding = encoding
    }

    /// The text of a file's first bytes, for telling its format. Bad bytes are no error here.
    static func preview(of head: [UInt8], encoding: TextEncoding) throws -> [UInt8] {
        withoutByteOrderMark(try encoding.makeDecoder().decode(head, isLast: true).utf8)
    }

    func read(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        while true {
            let count = try decoded.read(into: buffer)
            if count > 0 || isAtEnd {
                return count
            }
            let text = try nextText()
            decoded = BufferedSource(isAtStart ? Self.withoutByteOrderMark(text) : text)
            line += text.withUnsafeBytes(\.lineFeedCount)
            isAtStart = false
        }
    }

    private func nextText() throws -> [UInt8] {
        var piece = try nextPiece()
        if let decoding {
            return try decode(piece, by: decoding)
        }
        if namedEncoding == nil, piece.allSatisfy(ASCII.isText) {
            return piece
        }
        // The first foreign letter may be the last of its piece, with more to go by in the next.
        if !isAtEnd {
            piece += try nextPiece()
        }
        let encoding = try namedEncoding ?? TextEncoding(detectedIn: piece, isLast: isAtEnd)
        let chosen = try Decoding(encoding)
        decoding = chosen
        return try decode(piece, by: chosen)
    }

    private func nextPiece() throws -> [UInt8] {
        let piece = try source.bytes(upTo: ByteCount.chunk)
        isAtEnd = piece.count < ByteCount.chunk
        return piece
    }

    private func decode(_ piece: [UInt8], by decoding: Decoding) throws -> [UInt8] {
        let text = decoding.decoder.decode(piece, isLast: isAtEnd)
        let encoding = decoding.encoding
        if let offset = text.firstReplacement {
            let doubt = TextDoubt(
                place: place(of: offset, in: text.utf8),
                cause: .invalidBytes(encodingName: encoding.name))
            // Where it is evident, such bytes are one damaged letter. Else the encoding is wrong.
            guard encoding.basis == .evident else { throw doubt.refusal }
            reportOnce(doubt)
        }
        if encoding.basis == .guessed, !hasReported,
            let offset = text.utf8.firstIndex(where: { !ASCII.contains($0) })
        {
            let example = Self.words(around: offset, in: text.utf8)
            reportOnce(
                TextDoubt(
                    place: place(of: offset, in: text.utf8),
                    cause: .guess(encodingName: encoding.name, example: example)))
        }
        return text.utf8
    }

    private func reportOnce(_ doubt: TextDoubt) {
        guard !hasReported else { return }
        hasReported = true
        report(doubt)
    }

    /// The cell or the value that a letter is in, or enough of it.
    private static func words(around offset: Int, in text: [UInt8]) -> String {
        let delimiters = Array(",;|\t\r\n\"<>".utf8)
        let longestLead = 20
        let lead = text[..<offset].suffix(longestLead)
        let start = lead.lastIndex(where: delimiters.contains).map { $0 + 1 } ?? lead.startIndex
        let end = text[offset...].firstIndex(where: delimiters.contains) ?? text.endIndex
        return String(decoding: text[start..<end], as: UTF8.self).excerpt
    }

    private func place(of offset: Int, in text: [UInt8]) -> String {
        let lineFeeds = text.prefix(offset).withUnsafeBytes(\.lineFeedCount)
        return "\(fileName), line \(line + lineFeeds)"
    }

    private static func withoutByteOrderMark(_ text: [UInt8]) -> [UInt8] {
        Array(text.dropFirst(UTF8Decoder.byteOrderMarkLength(in: text)))
    }
}
