import CICU
import HealthCore

/// The calls into ICU, which is loaded at the first text that is not plain UTF-8.
struct ICU {
    struct Guess {
        let encodingName: String
        let isCertain: Bool
    }

    private static let fullConfidence = 100
    /// ICU judges by the start of what it is shown, so that is just before the first foreign byte.
    private static let leadLength = 200
    private static let isLoaded = genki_icu_load()

    init() throws {
        guard Self.isLoaded else {
            throw HealthError(
                .unreadableFile,
                """
                Reading text that is not UTF-8 needs the library ICU \(genki_icu_version()). \
                Install libicu\(genki_icu_version()), or save the file as UTF-8.
                """)
        }
    }

    func knowsEncoding(named name: String) -> Bool {
        genki_icu_knows(name)
    }

    /// Nil where the bytes are like no text that ICU can decode.
    func guessEncoding(of piece: [UInt8]) -> Guess? {
        let plainLength = piece.prefix(while: ASCII.isText).count
        let sample = Array(piece.dropFirst(max(0, plainLength - Self.leadLength)))
        let guess = genki_icu_detect(sample, Int32(sample.count))
        guard let name = guess.name.map({ String(cString: $0) }), knowsEncoding(named: name) else {
            return nil
        }
        // As in browsers, this label means its superset: a ’ may still come further on.
        let encodingName = name == "ISO-8859-1" ? "windows-1252" : name
        return Guess(encodingName: encodingName, isCertain: guess.confidence == Self.fullConfidence)
    }

    func makeDecoder(encodingName: String) throws -> any TextDecoder {
        try ICUDecoder(encodingName: encodingName)
    }
}

/// Decodes any encoding that ICU knows.
private final class ICUDecoder: TextDecoder {
    private let converter: UnsafeMutableRawPointer
    /// The first half of a surrogate pair, where the output was full before the second.
    private var heldBackUnit: UInt16?

    init(encodingName: String) throws {
        guard let converter = genki_icu_open(encodingName) else {
            throw HealthError(.invalid, "ICU cannot read text in \(encodingName).")
        }
        self.converter = converter
    }

    deinit { genki_icu_close(converter) }

    func decode(_ bytes: [UInt8], isLast: Bool) -> DecodedText {
        var text = DecodedText()
        var unread = bytes[...]
        var units = [UInt16](repeating: 0, count: ByteCount.chunk)
        while true {
            let step = unread.withUnsafeBytes { input in
                genki_icu_decode(
                    converter, input.baseAddress, input.count, &units,
                    ByteCount.chunk, isLast)
            }
            unread = unread.dropFirst(step.consumed)
            append(units[..<step.produced], to: &text)
            if step.is_invalid {
                text.appendReplacement()
            } else if !step.is_full {
                return text
            }
        }
    }

    private func append(_ units: ArraySlice<UInt16>, to text: inout DecodedText) {
        var whole = Array(units)
        if let unit = heldBackUnit.take() {
            whole.insert(unit, at: 0)
        }
        if let last = whole.last, UTF16.isLeadSurrogate(last) {
            heldBackUnit = whole.removeLast()
        }
        text.utf8 += String(decoding: whole, as: UTF16.self).utf8
    }
}
