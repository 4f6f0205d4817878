import Caffeine
import CaffeineStorage
import Fixtures
import GenkiStore
import Observation
import Testing

@testable import WebApp

@MainActor struct ViewTests {
    @Test func `a link's values cannot leave their place`() {
        #expect(
            ("/health/\("../x?a=b&c#") ok" as Link).address == "/health/..%2Fx%3Fa%3Db%26c%23 ok")
    }

    @Test func `a change is still observed through the type-erased model`() async throws {
        let model = CaffeineModel(log: StoreCaffeineLog(try .test())) { at("10:00") }
        let page = {
            Environment(caffeine: AnyCaffeineGauge(model)).render {
                TodayPage(facts: TodayData(hasData: true))
            }
        }
        try await confirmation { changed in
            let before = withObservationTracking(page) { changed() }
            try await model.add(Drink.standard[0])
            #expect(!before.contains("<b>96</b>") && page().contains("<b>96</b>"))
        }
    }

    @Test func `every view renders from fakes, and differently in Japanese`() {
        for specimen in Gallery.specimens {
            let pages = [Language.english, .japanese].map { language in
                Gallery.environment(language).render { specimen.page() }
            }
            #expect(
                pages[0].contains("<h1>")
                    && pages[1].unicodeScalars.contains { (0x3040...0x30FF).contains($0.value) },
                "\(specimen.name)")
        }
    }

    @Test func `Japanese can put a phrase's values in another order`() {
        #expect(
            Environment(language: .japanese).render { say("\("5") to go for \("{x}")") }
                == "{x}まであと5")
        #expect(
            Language(preference: "auto", acceptLanguage: "fr-FR, ja;q=0.8, en;q=0.5") == .japanese)
    }
}
