/// English text whose interpolated values are kept apart, so that the rest can be looked up in
/// another language.
///
/// In a pattern, `{}` stands for the next value and `{2}` for the second.
struct Phrase: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private var pattern = ""
    private var values: [String] = []

    init(stringLiteral pattern: String) { self.pattern = pattern }
    init(stringInterpolation: Phrase) { self = stringInterpolation }
    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { pattern += literal }

    mutating func appendInterpolation(_ value: String) {
        pattern += "{}"
        values.append(value)
    }

    func text(in language: Language) -> String {
        let translated = language.translation(of: pattern)
        // A name from a file comes with no values, and braces in it are its own.
        guard !values.isEmpty else { return translated }

        let pieces = translated.split(separator: "{", omittingEmptySubsequences: false)
        var text = String(pieces[0])
        for (position, piece) in zip(1..., pieces.dropFirst()) {
            let insideBraces = piece.prefix { $0 != "}" }
            let number = Int(insideBraces) ?? position
            text += values[number - 1]
            text += piece.dropFirst(insideBraces.count + 1)
        }
        return text
    }
}

/// A phrase in the page's language. `Tools/check-translations` sees that each has its Japanese.
func say(_ phrase: Phrase) -> String {
    phrase.text(in: Environment.current.language)
}

/// A name from a catalogue, such as a type's or a drink's, in the page's language where Genki has
/// it.
func say(name: String) -> String {
    say(Phrase(stringLiteral: name))
}
