import Foundation
import HealthCore

package struct Town: Hashable, Sendable {
    private static let katakana: ClosedRange<Unicode.Scalar> = "\u{30A0}"..."\u{30FF}"
    /// City, ward, town and village.
    private static let japaneseEndings: Set<Character> = ["市", "区", "町", "村"]

    package let name: String
    /// Without accents.
    let plainName: String
    /// Nil where the list has none.
    package let japaneseName: String?
    package let position: Position

    /// - Parameter otherNames: In many languages, with no word of which.
    package init(
        _ name: String, plainName: String = "", otherNames: [String] = [], country: String = "",
        position: Position
    ) {
        // The list has "Nagoya-shi" beside "Kyoto".
        self.name = country == "JP" ? name.replacing("-shi", with: "") : name
        self.plainName = plainName
        self.position = position
        japaneseName =
            country == "JP"
            ? Self.nameInKanji(among: otherNames) : otherNames.first(where: Self.isKatakana)
    }

    /// The list has Chinese and former spellings too. Shift JIS lacks the first, and has today's
    /// letters before the rarer ones.
    private static func nameInKanji(among names: [String]) -> String? {
        let inKanji = names.filter {
            $0.unicodeScalars.contains(where: \.properties.isIdeographic)
                && !$0.contains(where: \.isASCII)
        }
        let encoded = inKanji.compactMap { name in
            name.data(using: .shiftJIS).map { (name: name, bytes: $0) }
        }
        let commonFirst = encoded.sorted { $0.bytes.lexicographicallyPrecedes($1.bytes) }.map(
            \.name)
        return commonFirst.first { $0.last.map(japaneseEndings.contains) ?? false }
            ?? commonFirst.first
    }

    private static func isKatakana(_ name: String) -> Bool {
        name.unicodeScalars.allSatisfy(katakana.contains)
    }
}
