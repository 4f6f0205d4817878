import HealthCore

/// The encoding of a text, and how it came to be chosen.
struct TextEncoding: Sendable, Equatable {
    enum Basis {
        /// The person said so.
        case named
        /// The bytes are UTF-8, UTF-16 or UTF-32, which text in another encoding never looks like.
        case evident
        /// The older encodings can only be told apart by what is likely in each language.
        case guessed
    }

    static let utf8 = TextEncoding(name: "UTF-8", basis: .evident)

    /// What Excel and Notepad save in the Americas and western Europe. A table has too few words
    /// for ICU to recognise it: its best guess garbles one in ten, so that “Pèse” reads “Pčse”.
    private static let usualGuess = TextEncoding(name: "windows-1252", basis: .guessed)
    /// Below this, of 100, ICU's guesses about tables are little better than chance.
    private static let leastConfidence = 80
    /// ICU does not judge Japanese, Chinese or Korean by fewer letters than this.
    private static let fewestLettersJudged = 11

    let name: String
    let basis: Basis

    private init(name: String, basis: Basis) {
        self.name = name
        self.basis = basis
    }

    init(named name: String) throws {
        guard try ICU().knowsEncoding(named: name) else {
            throw HealthError(
                .invalid,
                """
                “\(name.excerpt)” is not the name of an encoding. Some that are: UTF-8, UTF-16LE, \
                windows-1252, Shift_JIS.
                """)
        }
        self.init(name: name, basis: .named)
    }

    /// Finds the encoding of a piece of a file.
    init(detectedIn piece: [UInt8]) throws {
        if UTF8Decoder.byteOrderMarkLength(in: piece) > 0 || UTF8Decoder.isPlainText(piece) {
            self = .utf8
            return
        }
        // The only foreign letters may be those of one short name, so ICU sees them many times.
        let sample = Array(repeatElement(piece, count: Self.fewestLettersJudged).joined())
        guard let guess = try ICU().guessEncoding(of: sample),
            guess.confidence >= Self.leastConfidence
        else {
            self = Self.usualGuess
            return
        }
        let isUnicode = guess.encodingName.hasPrefix("UTF-")
        self.init(name: guess.encodingName, basis: isUnicode ? .evident : .guessed)
    }

    func makeDecoder() throws -> any TextDecoder {
        if self == .utf8 {
            return UTF8Decoder()
        }
        return try ICU().makeDecoder(encodingName: name)
    }
}
