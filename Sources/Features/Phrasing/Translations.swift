import Foundation
import HealthCore

/// Another language's words for Genki's English.
struct Translations: Sendable {
    static let japanese = Translations(
        phrases: PackageResources.japanese_tsv + PackageResources.japanese_names_tsv,
        messages: PackageResources.japanese_messages_tsv)

    /// Only a message that quotes much of a bad input is longer, and it stays as it is.
    private static let longestMessage = 4000

    private let phrases: [String: String]
    private let messages: [String: String]
    /// The messages that have values, those with the most words of their own first.
    private let patterns: [MessagePattern]

    /// Each line of a table is English, a tab, and its translation.
    private init(phrases: [UInt8], messages: [UInt8]) {
        self.phrases = Self.table(phrases)
        self.messages = Self.table(messages)
        patterns = self.messages.compactMap(MessagePattern.init).sorted {
            ($0.wordiness, $0.translation) > ($1.wordiness, $1.translation)
        }
    }

    func phrase(_ english: String) -> String? {
        phrases[english] ?? phrases[english.uppercasingFirst]
    }

    /// Errors and warnings come from the store as finished English, and some are kept there. So the
    /// pattern is found again from the text. A part that has none stays as it is.
    func message(_ english: String) -> String {
        if let whole = messages[english] ?? phrase(english) { return whole }
        guard english.utf8.count <= Self.longestMessage else { return english }
        for pattern in patterns {
            guard let values = pattern.values(in: english) else { continue }
            return pattern.translation.filled(
                with: values.map { $0.isQuoted ? $0.text : message($0.text) })
        }
        guard let gap = english.range(of: #"(?<=[.?]) "#, options: .regularExpression) else {
            return english
        }
        let first = message(String(english[..<gap.lowerBound]))
        let separator = first.last?.isASCII == true ? " " : ""
        return first + separator + message(String(english[gap.upperBound...]))
    }

    private static func table(_ bytes: [UInt8]) -> [String: String] {
        var table: [String: String] = [:]
        for line in String(decoding: bytes, as: UTF8.self).split(separator: "\n") {
            let cells = line.split(separator: "\t").map(String.init)
            table[cells[0]] = cells.last
        }
        return table
    }
}

/// A message with `{}` in the place of each value.
private struct MessagePattern {
    struct Value {
        let text: String
        /// What stands in quotation marks is the person's own, or a file's.
        let isQuoted: Bool
    }

    let translation: String
    /// The texts before, between and after the values.
    private let literals: [String]

    /// Nil where there are no values.
    init?(english: String, translation: String) {
        literals = english.components(separatedBy: "{}")
        self.translation = translation
        guard literals.count > 1 else { return nil }
    }

    var wordiness: Int { literals.map(\.utf8.count).reduce(0, +) }

    /// Nil for another message. Each value is as short as it can be.
    func values(in message: String) -> [Value]? {
        guard let opening = literals.first, let closing = literals.last,
            message.hasPrefix(opening), message.dropFirst(opening.count).hasSuffix(closing)
        else { return nil }
        var rest = message.dropFirst(opening.count).dropLast(closing.count)
        var texts: [Substring] = []
        for literal in literals.dropFirst().dropLast() {
            // Of two values with nothing between them, the first takes all.
            let end = rest.endIndex..<rest.endIndex
            guard let found = literal.isEmpty ? end : rest.range(of: literal) else { return nil }
            texts.append(rest[..<found.lowerBound])
            rest = rest[found.upperBound...]
        }
        return zip(texts + [rest], literals).map { text, before in
            Value(text: text.trimmingCharacters(in: .whitespaces), isQuoted: before.hasSuffix("“"))
        }
    }
}
