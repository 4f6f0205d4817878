import Foundation

enum Language: String, Sendable {
    case english = "en"
    case japanese = "ja"

    /// The person's choice, else the first of the browser's languages that Genki has.
    init(preference: String? = nil, acceptLanguage: String?) {
        let accepted = (acceptLanguage ?? "").split(separator: ",").map { entry in
            String(entry.trimmingCharacters(in: .whitespaces).prefix(while: \.isLetter))
        }
        let codes = [preference ?? ""] + accepted
        self = codes.lazy.compactMap(Language.init).first ?? .english
    }

    /// British English puts the day before the month.
    var locale: Locale { Locale(identifier: self == .japanese ? "ja_JP" : "en_GB") }

    /// An English pattern in this language, where Genki has it.
    func translation(of pattern: String) -> String {
        guard self == .japanese else { return pattern }
        return Self.japanesePatterns[pattern] ?? pattern
    }

    /// Each line of the file is English, a tab, and Japanese.
    private static let japanesePatterns: [String: String] = {
        var patterns: [String: String] = [:]
        for line in String(decoding: PackageResources.japanese_tsv, as: UTF8.self).split(
            separator: "\n")
        {
            let cells = line.split(separator: "\t").map(String.init)
            patterns[cells[0]] = cells.last
        }
        return patterns
    }()
}
