import Foundation
import HealthCore

/// The words in dates, folded. Foundation knows them for every language.
enum DateWords {
    /// What only joins the parts, as in `2024年5月1日` and `2 de mar. de 2026`.
    static let fillers: Set<String> = [
        "", "t", "at", "um", "uhr", "de", "à", "h", "kl", "г", "น", "年", "月", "日", "년", "월", "일",
    ]

    /// The languages of Apple's phones, without those in which a short month's name is another
    /// month's elsewhere.
    private static let languages = [
        "en", "en-GB", "ar", "ca", "da", "de", "el", "es", "es-MX", "fi", "fr", "he", "hi", "hu",
        "id",
        "it", "ja", "ko", "ms", "nb", "nl", "pl", "pt", "pt-PT", "ro", "ru", "sk", "sv", "th", "tr",
        "uk", "vi", "zh", "zh-Hant",
    ]
    /// Foundation gives only two halves of a day, and some languages have more words.
    private static let otherHalves = [
        "vorm": false, "nachm": true, "凌晨": false, "清晨": false, "早上": false, "中午": true,
        "傍晚": true, "晚上": true, "dop": false, "odp": true, "damanhã": false, "datarde": true,
        "danoite": true, "पूर्वाह्न": false, "अपराह्न": true,
        "ก่อนเที่ยง": false, "หลังเที่ยง": true,
    ]

    private static let english = Words(in: ["en"])
    /// Asking for all languages takes tens of milliseconds, which most files are spared.
    private static let all = Words(in: languages)

    static func month(_ word: String) -> Int? {
        guard english.halves[word] == nil else { return nil }
        return english.months[word] ?? all.months[word]
    }

    static func isAfternoon(_ word: String) -> Bool? {
        english.halves[word] ?? otherHalves[word] ?? all.halves[word]
    }

    private struct Words {
        var months: [String: Int] = [:]
        var halves: [String: Bool] = [:]

        init(in languages: [String]) {
            for language in languages {
                var calendar = Calendar(identifier: .gregorian)
                calendar.locale = Locale(identifier: language)
                for names in [calendar.monthSymbols, calendar.shortMonthSymbols] {
                    for (number, name) in zip(1..., names) { months[name.folded] = number }
                }
                halves[calendar.amSymbol.folded] = false
                halves[calendar.pmSymbol.folded] = true
            }
        }
    }
}
