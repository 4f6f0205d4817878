import HealthCore

/// The encoding of a text, and how it came to be chosen.
struct TextEncoding: Sendable, Equatable {
    enum Basis {
        /// The person said so.
        case named
        /// The bytes are UTF-8, or ICU is certain.
        case evident
        /// ICU went by what is likely in each language.
        case guessed
    }

    static let utf8 = TextEncoding(name: "UTF-8", basis: .evident)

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

    /// UTF-8 where a piece of a file is that, and otherwise whatever ICU takes it for.
    init(detectedIn piece: [UInt8], isLast: Bool) throws {
        guard !UTF8Decoder.accepts(piece, isLast: isLast),
            let guess = try ICU().guessEncoding(of: piece)
        else {
            self = .utf8
            return
        }
        self.init(name: guess.encodingName, basis: guess.isCertain ? .evident : .guessed)
    }

    func makeDecoder() throws -> any TextDecoder {
        if self == .utf8 {
            return UTF8Decoder()
        }
        return try ICU().makeDecoder(encodingName: name)
    }
}
