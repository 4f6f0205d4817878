import HTTPServer
import JSONText
import Presentation

/// One open page in a browser, and the presenter of its queue of sheets.
@MainActor
final class Tab: Presenter {
    private(set) lazy var sheets = SheetQueue(presenter: self)
    var environment: Environment

    private let events: EventStream
    private var shown: (number: Int, answers: AsyncStream<Form?>.Continuation)?
    private var sheetCount = 0

    init(events: EventStream, environment: Environment) {
        self.events = events
        self.environment = environment
    }

    func show<Shown: Sheet>(_ sheet: Shown) async -> Shown.Answer? {
        guard let sheet = sheet as? any DialogSheet else { return nil }
        return await showDialog(sheet) as? Shown.Answer
    }

    /// - Parameter form: Nil where the person pressed Escape.
    func answer(sheet number: Int, with form: Form?) {
        if shown?.number == number { shown?.answers.yield(form) }
    }

    func send(_ event: String, _ data: JSON = [:]) { events.send(event, data: data.text) }

    func go(to link: Link) { send("go", ["address": link.address]) }

    /// An error takes over from whatever is showing.
    func report(_ error: any Error) {
        if !(error is CancellationError) {
            Task { await sheets.interrupt(with: ErrorNotice(message: "\(error)")) }
        }
    }

    private func showDialog<Shown: DialogSheet>(_ sheet: Shown) async -> (any Sendable)? {
        let (answers, continuation) = AsyncStream.makeStream(of: Form?.self)
        sheetCount += 1
        shown = (sheetCount, continuation)
        send("sheet", ["number": sheetCount, "html": environment.render { sheet.dialog }])
        defer {
            shown = nil
            send("dismiss")
        }
        for await form in answers { return form.flatMap(sheet.answer) }
        return nil
    }
}
