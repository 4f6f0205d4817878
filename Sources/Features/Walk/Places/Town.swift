import HealthCore

package struct Town: Hashable, Sendable {
    private static let katakana: ClosedRange<Unicode.Scalar> = "\u{30A0}"..."\u{30FF}"
    /// City, ward, town, village and metropolis.
    private static let japaneseEndings: Set<Character> = ["市", "区", "町", "村", "都"]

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
        self.name = name
        self.plainName = plainName
        self.position = position
        japaneseName =
            country == "JP"
            ? Self.nameInKanji(among: otherNames) : otherNames.first(where: Self.isKatakana)
    }

    /// The official form goes first, since a bare one may be Chinese.
    private static func nameInKanji(among names: [String]) -> String? {
        let inKanji = names.filter {
            $0.unicodeScalars.contains(where: \.properties.isIdeographic)
                && !$0.contains(where: \.isASCII)
        }
        return inKanji.last { $0.last.map(japaneseEndings.contains) ?? false } ?? inKanji.last
    }

    private static func isKatakana(_ name: String) -> Bool {
        name.unicodeScalars.allSatisfy(katakana.contains)
    }
}
