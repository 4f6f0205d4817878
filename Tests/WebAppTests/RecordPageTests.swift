import Fixtures
import Foundation
import GenkiStore
import JSONText
import Synchronization
import Testing

@testable import WebApp

@MainActor @Suite(.timeLimit(.minutes(10))) struct RecordPageTests {
    let site: TestSite
    let tab: TestTab
    var store: HealthStore { site.store }

    init() async throws {
        site = try TestSite()
        tab = try await TestTab(on: site, greets: false)
    }

    private func address() async throws -> String {
        "/records/" + (try #require(await store.records().first)).id.text
    }

    @Test func `a second is 25 mm across, and a millivolt 10 mm up`() async throws {
        var voltages = Array(repeating: "0", count: 701)
        voltages[100] = "1000"
        voltages[700] = "-500"
        try await store.importing(ecgFile(voltages: voltages).replacing("511.562", with: "100"))
        let html = try await tab.page(address()).text
        let traces = html.matches(of: /class="trace" d="(.*?)"/).map(\.1)
        #expect(html.contains(#"viewBox="0 0 16000 3500" width="160mm""#) && traces.count == 2)
        #expect(traces[0].contains("M1000 2000 1025 2000") && traces[0].contains(" 3500 1000 "))
        #expect(traces[1].hasSuffix(" 3500 2500"))
        #expect(html.contains("The Watch&#39;s classification: Sinus Rhythm"))
    }

    @Test func `a provider's text stays text on every page`() async throws {
        let markup = "<script>`x`"
        let more: JSON = ["comments": markup, "referenceRange": [["text": markup] as JSON]]
        try await store.importing(labResult(name: markup, unit: markup, more).text)
        for path in ["/records", try await address(), "/day/2024-05-01", "/report"] {
            let html = try await tab.page(path).text
            #expect(html.contains("&lt;script&gt;`x`") && !html.contains("<script>"), "\(path)")
            #expect(!html.contains("<code>x"))
        }
    }

    @Test func `a store with only records leads to them`() async throws {
        try await store.importing(ecgFile())
        for path in ["/", "/health"] {
            #expect(try await tab.page(path).text.contains(#"href="/records""#), "\(path)")
        }
    }

    @Test func `pages follow the records as they come and go`() async throws {
        func pagesWithResult() async throws -> Int {
            let pages = [try await tab.page("/records"), try await tab.page("/report")]
            return pages.count { $0.text.contains("Ferritin") }
        }
        #expect(try await pagesWithResult() == 0)
        try await store.importing(labResult(name: "Ferritin").text)
        #expect(try await pagesWithResult() == 2)
        try await store.delete([try #require(await store.records().first).id])
        #expect(try await pagesWithResult() == 0)
    }

    @Test func `records are read again only when one of them has changed`() async throws {
        let reads = Mutex(0)
        let kept = Kept(madeOf: [.electrocardiogram]) { _ in
            reads.withLock { count in
                count += 1
                return count
            }
        }
        #expect(try await store.read(kept.value) == 1)
        try await store.save(Sample(.stepCount, 100, at: store.now))
        #expect(try await store.read(kept.value) == 1)
        try await store.importing(ecgFile())
        #expect(try await store.read(kept.value) == 2)
    }
}
