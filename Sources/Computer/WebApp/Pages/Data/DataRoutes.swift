import GenkiStore
import Reports
import Wording

extension Page {
    static var data: Page {
        Page(
            routes: [
                .view("/data", make: DataRoutes.page),
                .action("/data/undo", run: DataRoutes.undo),
                .action("/data/erase", run: DataRoutes.erase),
            ],
            specimens: [
                Specimen("data-empty") { DataPage(imports: [], types: [], sources: []) }
            ])
    }
}

@MainActor
private enum DataRoutes {
    static func page(_ call: Call) async throws -> any View {
        DataPage(
            imports: try await ImportGroup.all(call.store.imports()).reversed(),
            types: try await call.store.types().map(\.type).sorted { $0.title < $1.title },
            sources: try await call.store.sources().map(\.name))
    }

    static func undo(_ call: Call, _ form: Form) throws {
        let number = Int(try form.number("number"))
        let question = Confirmation(
            question: say("Undo import \(String(number))?"),
            detail: say("What only it brought goes, and what it replaced comes back."),
            verb: say("Undo"))
        call.confirm(question) {
            try await call.store.undoImport(number)
            call.toast(say("Undone"))
        }
    }

    static func erase(_ call: Call, _ form: Form) async throws {
        let range = TypedRange(from: form["from"], to: form["to"])
        let erasure = try await call.store.read {
            try $0.erasure(ofType: form["type"], source: form["source"], in: range)
        }
        let counts = try await call.store.count(erasure)
        let question = Confirmation(
            question: say("Erase \(Localized.samples(counts.shown + counts.hidden)) for good?"),
            detail: (choices(in: form) + warnings(about: counts)).joined(separator: " "),
            verb: say("Erase"))
        call.confirm(question) {
            try await call.store.erase(erasure)
            call.toast(say("Erased"))
        }
    }

    private static func choices(in form: Form) -> [String] {
        let type = form["type"].map { say(name: SampleType(identifier: $0).title) }
        var choices = [type, form["source"]].compactMap(\.self)
        if form["from"] != nil || form["to"] != nil {
            choices.append("\(form.text("from")) – \(form.text("to"))")
        }
        return choices.isEmpty ? [] : [say("You chose: \(choices.joined(separator: ", ")).")]
    }

    private static func warnings(about counts: ErasureCounts) -> [String] {
        var sentences: [String] = []
        if counts.hidden > 0 {
            sentences.append(say("Already deleted, undone or hidden: \(counts.hidden.grouped)."))
        }
        if counts.rings > 0 {
            sentences.append(say("Days of rings that go too: \(counts.rings.grouped)."))
        }
        if !counts.copies.isEmpty {
            let names = counts.copies.joined(separator: ", ")
            sentences.append(say("These copies of the store go too: \(names)."))
        }
        let limits = say(
            """
            Earlier backups and other stores keep their copies, \
            and importing the same data again brings it back.
            """)
        return sentences + [limits]
    }
}
