import Presentation
import PresentationUI
import SwiftUI
import Testing

private struct Question: ViewSheet {
    let text: String
    let defaultAnswer = "none"

    func content(answer: @escaping @MainActor (String) -> Void) -> some View {
        Text(text)
        Button("Yes") { answer("yes") }
        Button("Twice") {
            answer("first")
            answer("second")
        }
    }
}

@MainActor
struct SheetPresenterTests {
    private let sheets: SheetQueue
    private let screen: Screen

    init() {
        let presenter = SheetPresenter()
        sheets = SheetQueue(presenter: presenter)
        screen = Screen(host: SwiftUI.Host(Text("Home").sheets(from: presenter)))
    }

    @Test func `sheets come in order, and each gives its first answer or its default`() async throws
    {
        let answers = Task {
            [
                await sheets.present(Question(text: "A")),
                await sheets.present(Question(text: "B")),
                await sheets.present(Question(text: "C")),
            ]
        }
        try await screen.tap("Yes")
        try await screen.shows("B")
        try await screen.swipeSheetAway()
        try await screen.shows("C")
        try await screen.tap("Twice")
        #expect(await answers.value == ["yes", "none", "first"])
        #expect(screen.outline == "Home")
    }

    @Test func `cancelling leaves the visible sheet and skips the rest`() async throws {
        let answers = Task {
            [await sheets.present(Question(text: "A")), await sheets.present(Question(text: "B"))]
        }
        try await screen.shows("A")
        answers.cancel()
        try await screen.tap("Yes")
        #expect(await answers.value == ["yes", "none"])
        #expect(screen.outline == "Home")
    }

    @Test func `cancelling can throw once the sheet has gone`() async throws {
        let answer = Task { try await sheets.presentOrThrow(Question(text: "A")) }
        try await screen.shows("A")
        answer.cancel()
        try await screen.tap("Yes")
        await #expect(throws: CancellationError.self) { try await answer.value }
    }

    @Test func `cancelling can take the sheet down`() async throws {
        let outcome = Task { await sheets.outcome(of: Question(text: "A"), onCancel: .dismissesIt) }
        try await screen.shows("A")
        outcome.cancel()
        #expect(await !outcome.value.wasSeen)
        #expect(screen.outline == "Home")
    }

    @Test func `a sheet that never reached the screen can be taken down`() async {
        let unattached = SheetQueue(presenter: SheetPresenter())
        let outcome = Task {
            await unattached.outcome(of: Question(text: "A"), onCancel: .dismissesIt)
        }
        while unattached.count == 0 { await Task.yield() }
        await Task.yield()
        outcome.cancel()
        #expect(await !outcome.value.wasSeen)
    }
}
