import Caffeine
import CaffeineStorage
import Fixtures
import Foundation
import GenkiStore
import Observation
import Testing

@testable import WebApp

@MainActor struct ViewTests {
    /// What Japanese pages may have in Latin letters.
    private static let sameInJapanese: Set<String> = [
        // Units, names and words that Japanese writes so too
        "mg", "cm", "kg", "kcal", "min", "mmHg", "Hz", "mg/dL", "UTC", "URL", "OK", "English",
        "Genki",
        "Health Auto Export (iOS", "Health Connect Webhook (Android",
        // What is typed
        "genki restore", "genki serve --lan", "steps", "totals", "Authorization", "Bearer TOKEN",
        "Bearer example", "genki://pair?server=http://genki.example&amp;token=example",
        "http://genki.example/api/v1/import", "http://localhost/api/v1/import",
        // The fakes' own texts
        "A Switch", "A long bath", "Step Report", "To chart your week", "Watch", "iPhone",
        "Clinic", "Penicillin", "Penicillin (2021-11-27; Hives", "Sinus Rhythm",
        "Total cholesterol",
        "Total cholesterol, mg/dL", "Vitamin D", "mm/s · 10 mm/mV · 250 Hz · ECG",
        "quot;resourceType&quot;: &quot;Observation&quot",
    ]

    @Test func `a link's values cannot leave their place`() {
        let link: Link = "/health/\("../x?a=b&c#") ok"
        #expect(link.address == "/health/..%2Fx%3Fa%3Db%26c%23 ok")
    }

    @Test func `an attribute is escaped, and nil or false leaves it out`() {
        let input = Tag.input(["value": "\"><b>", "step": nil, "required": true, "hidden": false])
        #expect(input.html == #"<input value="&quot;&gt;&lt;b&gt;" required="">"#)
    }

    @Test func `a change is still observed through the type-erased model`() async throws {
        let model = CaffeineModel(log: StoreCaffeineLog(try .test())) { at("10:00") }
        let report = try Fakes.todayReport()
        let page = {
            Environment(caffeine: AnyCaffeineGauge(model)).render { TodayPage(report: report) }
        }
        try await confirmation { changed in
            let before = withObservationTracking(page) { changed() }
            try await model.add(Drink.standard[0])
            #expect(!before.contains("<b>96</b>") && page().contains("<b>96</b>"))
        }
    }

    @Test func `every view renders from fakes, and leaves no English in Japanese`() throws {
        var untranslated: Set<String> = []
        for specimen in Specimen.all {
            let english = try specimen.html(in: .english)
            #expect(english.contains("<h1>"), "\(specimen.name)")
            let ownTexts = texts(in: english)
            #expect(!ownTexts.isEmpty, "\(specimen.name)")
            let japanese = try specimen.html(in: .japanese)
            untranslated.formUnion(ownTexts.intersection(texts(in: japanese)))
        }
        #expect(untranslated.subtracting(Self.sameInJapanese).sorted() == [])
    }

    @Test func `Japanese can put a phrase's values in another order`() {
        #expect(
            Environment(language: .japanese).render { say("\("5") to go for \("{x}")") }
                == "{x}まであと5")
        #expect(
            Language(preference: "auto", acceptLanguage: "fr-FR, ja;q=0.8, en;q=0.5") == .japanese)
    }

    @Test func `dates and durations are written in the page's language`() {
        func texts(in language: Language) -> String {
            Environment(language: language).render {
                "\(Localized.weekday(mayDay)) \(Localized.date(mayDay)), "
                Localized.duration(25_500)
            }
        }
        #expect(texts(in: .english) == "Wed 1 May 2024, 7 h 05 min")
        #expect(texts(in: .japanese) == "水 2024年5月1日, 7時間05分")
    }

    /// Some British styles write "Sept", which is wider than the other months on an axis.
    @Test func `September has three letters in every form of a date`() {
        let day = Day(year: 2024, month: 9, day: 1)
        let forms = [
            Localized.month, Localized.monthAndYear, Localized.dayAndMonth, Localized.date,
        ]
        let texts = forms.map { form in Environment(language: .english).render { form(day) } }
        #expect(texts == ["Sep", "Sep 2024", "1 Sep", "1 Sep 2024"])
    }

    /// The texts and spoken labels of a page's own content that have words in them, without the
    /// figures around them. The frame is left out, since its menu is Japanese on every page.
    private func texts(in html: String) -> Set<String> {
        let content = html.components(separatedBy: "<main")[1].components(separatedBy: "</main>")[0]
        let shown = content.components(separatedBy: ">").map { $0.prefix { $0 != "<" } }
        let spoken = content.components(separatedBy: "aria-label=\"").map {
            $0.prefix { $0 != "\"" }
        }
        // What comes first is the rest of the tag `main`.
        let texts = (shown.dropFirst() + spoken.dropFirst()).map {
            $0.trimmingCharacters(in: .letters.inverted)
        }
        return Set(
            texts.filter {
                $0.replacing(/km\/h|km|^lt$/, with: "").count { $0.isASCII && $0.isLetter } > 1
            })
    }
}
