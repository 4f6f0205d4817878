import Fixtures
import GenkiImport
import Testing

@testable import WebApp

@MainActor struct DataPageTests {
    let web: TestSite
    let tab: TestTab

    init() async throws {
        web = try TestSite()
        try await web.store.importing(export([Record(1000, "08:00", "09:00")]))
        tab = try await TestTab(on: web, greets: false)
    }

    @Test func syncsShareALineAndAnImportCanBeUndone() async throws {
        for steps in [100.0, 200, 300] {
            try await web.store.receiving(autoExport(daily([0, steps])))
        }
        let page = try await tab.page("/data").text
        #expect(page.contains("3 syncs from Phone"))
        #expect(page.ranges(of: "/data/undo").count == 2)

        try await tab.post("/data/undo", ["number": "4"])
        try await tab.answerDialog("confirm")
        try await tab.next("toast")
        #expect(try await web.store.sum(on: mayDay + 1) == 200)
    }

    @Test func erasingCountsAndAsksFirst() async throws {
        try await tab.post("/data/erase", ["type": "steps", "source": "Watch", "to": "2024-05-01"])
        let question = try await tab.answerDialog("confirm", with: [:])
        #expect(question.contains("Erase 1 sample"))
        #expect(try await web.store.sum() == 1000)

        try await tab.post("/data/erase", ["type": "steps"])
        try await tab.answerDialog("confirm")
        try await tab.next("toast")
        #expect(try await web.store.contents().isEmpty)
    }

    @Test func everyPageShowsTheStoresNameAndStrangersSeeNone() async throws {
        try await tab.post("/settings/name", ["name": " <Mine> "])
        for path in MenuSection.allCases.map(\.link.address) + ["/data", "/phone"] {
            #expect(try await tab.page(path).text.contains(">&lt;Mine&gt;</p>"), "\(path)")
        }
        #expect(try await !web.send("GET", "/").text.contains("Mine"))
    }
}
