import Foundation

package enum Language: String, Sendable {
    case english = "en"
    case japanese = "ja"

    /// The person's choice, else the first of the browser's languages that Genki has.
    package init(preference: String? = nil, acceptLanguage: String?) {
        let accepted = (acceptLanguage ?? "").split(separator: ",").map { entry in
            String(entry.trimmingCharacters(in: .whitespaces).prefix(while: \.isLetter))
        }
        let codes = [preference ?? ""] + accepted
        self = codes.lazy.compactMap(Language.init).first ?? .english
    }

    /// British English puts the day before the month.
    var locale: Locale { Locale(identifier: self == .japanese ? "ja_JP" : "en_GB") }

    /// Nil for English, which the code is written in.
    var translations: Translations? { self == .japanese ? .japanese : nil }
}
