import DemoData
import HealthCore
import Presentation
import Testing

private struct Question: TextSheet {
    let text: String
    let defaultAnswer = "default"
    let question: String? = "?"

    init(_ text: String) { self.text = text }

    func answer(to line: String) -> String? { line.isEmpty ? nil : line }
}

/// Shows sheets until a test answers them.
@MainActor
private final class Screen: Presenter {
    var log: [String] = []
    var showing = 0
    var mostAtOnce = 0
    var answers: AsyncStream<String>.Continuation?

    func show<Shown: Sheet>(_ sheet: Shown) async -> Shown.Answer? {
        let (stream, continuation) = AsyncStream.makeStream(of: String.self)
        answers = continuation
        showing += 1
        mostAtOnce = max(mostAtOnce, showing)
        log.append((sheet as? Question)?.text ?? "")
        defer { showing -= 1 }
        for await answer in stream { return answer as? Shown.Answer }
        return nil
    }

    func wait(for text: String) async { while log.last != text { await Task.yield() } }

    func answer(_ text: String, with answer: String) async {
        await wait(for: text)
        answers?.yield(answer)
    }
}

@MainActor @Suite(.timeLimit(.minutes(10))) struct SheetQueueTests {
    private let screen = Screen()
    private let queue: SheetQueue

    init() { queue = SheetQueue(presenter: screen) }

    @Test func `sheets wait their turn and return their answers`() async {
        let tasks = ["a", "b", "c"].map { text in Task { await queue.present(Question(text)) } }
        for (text, task) in zip(["a", "b", "c"], tasks) {
            await screen.answer(text, with: text.uppercased())
            #expect(await task.value == text.uppercased())
        }
        #expect(screen.mostAtOnce == 1 && queue.count == 0)
    }

    @Test func `cancelling skips the rest of a sequence and leaves the visible sheet`() async {
        let task = Task {
            [await queue.present(Question("a")), await queue.present(Question("b"))]
        }
        await screen.wait(for: "a")
        task.cancel()
        await screen.answer("a", with: "A")
        #expect(await task.value == ["A", "default"] && screen.log == ["a"])
    }

    @Test func `cancelling can throw and take the sheet down`() async {
        let task = Task { try await queue.presentOrThrow(Question("a"), onCancel: .dismissesIt) }
        await screen.wait(for: "a")
        task.cancel()
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect(screen.showing == 0)
    }

    @Test func `an urgent sheet takes over and goes first`() async {
        let tasks = ["a", "b"].map { text in
            Task { await queue.outcome(of: Question(text)).wasSeen }
        }
        await screen.wait(for: "a")
        Task { await queue.interrupt(with: Question("error")) }
        await screen.answer("error", with: "")
        await screen.answer("b", with: "")
        #expect(
            await [tasks[0].value, tasks[1].value] == [false, true]
                && screen.log == ["a", "error", "b"])
    }

    /// A checked continuation traps if it is resumed twice, and the time limit fails one that never
    /// is.
    @Test(arguments: 0..<200) func `every call returns exactly once, whatever the race`(seed: Int)
        async
    {
        var random = SeededGenerator(seed: seed)
        var tasks: [Task<Void, Never>] = []
        let queue = queue
        for _ in 0..<40 {
            switch Int.random(in: 0..<40, using: &random) {
            case 0: queue.close()
            case 1...3: tasks.append(Task { await queue.interrupt(with: Question("")) })
            case 4...10:
                tasks.append(
                    Task.detached { await queue.present(Question(""), onCancel: .dismissesIt) })
            case 11...16: tasks.append(Task { _ = try? await queue.presentOrThrow(Question("")) })
            case 17...22:
                if let task = tasks.randomElement(using: &random) {
                    Task.detached { task.cancel() }
                }
            case 23...28: screen.answers?.yield("")
            default: await Task.yield()
            }
        }
        queue.close()
        for task in tasks { await task.value }
        #expect(screen.mostAtOnce <= 1 && queue.count == 0)
    }

    @Test func `the terminal asks again after a bad line, and never blocks a script`() async {
        var lines = ["", "yes"]
        var written: [String] = []
        #expect(
            await SheetQueue(
                presenter: TerminalPresenter(
                    write: { written.append($0) }, ask: { _ in lines.removeFirst() })
            ).present(Question("a")) == "yes")
        #expect(
            await SheetQueue(presenter: TerminalPresenter(write: { written.append($0) }, ask: nil))
                .present(
                    Question("b")) == "default")
        #expect(written == ["a", "b"])
    }
}
