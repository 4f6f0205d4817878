import HTTPServer
import JSONText
import Presentation

/// One open page in a browser, and the presenter of its queue of sheets.
@MainActor
final class Tab: Presenter {
    private struct ShownSheet {
        let number: Int
        let answers: AsyncStream<Form>.Continuation
    }

    /// The page makes it up, and sends it with every request.
    let id: String
    private(set) lazy var sheets = SheetQueue(presenter: self)
    var environment: Environment
    /// Whether the page has posted to say that it is showing. News pays coins, and a GET must not.
    var wantsNews = false

    private let events: EventStream
    private var shown: ShownSheet?
    private var sheetCount = 0

    init(id: String, events: EventStream, environment: Environment) {
        self.id = id
        self.events = events
        self.environment = environment
    }

    func show<Shown: Sheet>(_ sheet: Shown) async -> Shown.Answer? {
        guard let sheet = sheet as? any DialogSheet else { return nil }
        return await showDialog(sheet) as? Shown.Answer
    }

    /// An answer to a sheet that has since been taken down is dropped.
    func answer(sheet number: Int, with form: Form) {
        guard let shown, shown.number == number else { return }
        shown.answers.yield(form)
    }

    /// `live.js` handles the events.
    func send(_ event: String, _ data: JSON = [:]) { events.send(event, data: data.text) }

    func go(to link: Link) { send("go", ["address": link.address]) }

    func reload() { send("reload") }

    /// An error takes over from whatever is showing.
    func report(_ error: any Error) {
        guard !(error is CancellationError) else { return }
        Task { await sheets.interrupt(with: ErrorNotice(problem: Problem(error))) }
    }

    private func showDialog<Shown: DialogSheet>(_ sheet: Shown) async -> (any Sendable)? {
        let answers = AsyncStream.makeStream(of: Form.self)
        sheetCount += 1
        shown = ShownSheet(number: sheetCount, answers: answers.continuation)
        send("sheet", ["number": sheetCount, "html": environment.render { sheet.dialog }])
        defer {
            shown = nil
            send("dismiss")
        }
        // The stream ends with no answer where the task is cancelled.
        for await form in answers.stream {
            return form.isDismissed ? nil : sheet.answer(from: form)
        }
        return nil
    }
}
