/// English text whose interpolated values are kept apart, so that the rest can be looked up in
/// another language.
///
/// In a pattern, `{}` stands for the next value and `{2}` for the second.
package struct Phrase: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private var pattern = ""
    private var values: [String] = []

    package init(stringLiteral pattern: String) { self.pattern = pattern }
    package init(stringInterpolation: Phrase) { self = stringInterpolation }
    package init(literalCapacity: Int, interpolationCount: Int) {}

    package mutating func appendLiteral(_ literal: String) { pattern += literal }

    package mutating func appendInterpolation(_ value: String) {
        pattern += "{}"
        values.append(value)
    }

    func text(in language: Language) -> String {
        (language.translations?.phrase(pattern) ?? pattern).filled(with: values)
    }
}

extension String {
    /// A pattern with its values in their places.
    func filled(with values: [String]) -> String {
        let pieces = split(separator: "{", omittingEmptySubsequences: false)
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

/// A phrase in the audience's language. `Tools/check-translations` sees that each has its Japanese.
package func say(_ phrase: Phrase) -> String {
    phrase.text(in: Audience.current.language)
}

/// The phrase that suits a count.
package func say(_ count: Int, one: Phrase, many: Phrase) -> String {
    say(count == 1 ? one : many)
}

/// A name from a catalogue, such as a type's or a drink's, in the audience's language where Genki
/// has it.
package func say(name: String) -> String {
    Audience.current.language.translations?.phrase(name) ?? name
}

/// An error or a warning in the audience's language.
package func say(message: String) -> String {
    Audience.current.language.translations?.message(message) ?? message
}
