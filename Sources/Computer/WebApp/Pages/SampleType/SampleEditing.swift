import Foundation
import GenkiStore
import Reports
import Wording

/// A sample in a list, with buttons to correct and to delete it.
struct SampleRow: View {
    let sample: Sample
    let value: String

    var body: Markup {
        let day = environment.calendar.day(of: sample.start)
        ListRow(Localized.moment(sample.start), sample.source.name, link: day.link) {
            Tag.b(value)
            if sample.type.isQuantityOrCategory {
                ActionButton(
                    title: "✎", action: "/samples/correct", values: ["id": sample.id.text],
                    look: .icon, label: say("Edit \(value)"))
            }
            ActionButton.remove(value, action: "/samples/delete", values: ["id": sample.id.text])
        }
    }
}

/// The field for a new value of a type.
struct ValueField: View {
    let type: SampleType
    let unit: HealthUnit
    var value: String?

    var body: Markup {
        let title = unit.label.isEmpty ? say("Value") : "\(say("Value")), \(unit.label)"
        if type.kind == .category {
            let options = type.categoryValues.map {
                Picker.Option(value: $0.name, title: say(name: $0.name.spelledOut))
            }
            Picker(title: title, name: "value", options: options, selected: value)
        } else {
            InputField(
                title: title, name: "value", kind: type == .bloodPressure ? .text : .number,
                value: value)
        }
    }
}

/// Asks what a sample's value really was. The answer is its form, where that was accepted.
struct SampleEditor: DialogSheet {
    let field: ValueField
    let defaultAnswer: Form? = nil

    var dialog: Dialog {
        Dialog(
            kind: "correct", symbol: "✎", title: say("Correct the value"), accept: say("Save"),
            decline: say("Cancel")
        ) {
            field
            Note(
                say(
                    "It then outranks every device for its time, also after a later export."
                ))
        }
    }

    func answer(from form: Form) -> Form?? { form.isAccepted ? form : nil }
}

@MainActor
enum SampleActions {
    static func add(_ call: Call, _ form: Form) async throws {
        let type = try await call.store.read { try $0.type(named: form.text("type")) }
        let unit = try await call.store.preferredUnit(for: type)
        let start = try call.moment(form["at"]) ?? call.store.now.wholeSecond
        let end = try call.moment(form["end"]) ?? start
        let sample = try Sample(
            typedIn: form.value(in: unit), unit: unit, of: type, from: start, to: end)
        try await call.saveIfMeant(sample) { try $0.save([sample]) }
    }

    static func correct(_ call: Call, _ form: Form) async throws {
        let id = try form.sampleID()
        let field = try await call.store.read { try ValueField(editing: id, in: $0) }
        call.converse { sheets in
            guard let answer = await sheets.present(SampleEditor(field: field)) else { return }
            let text = try answer.value(in: field.unit)
            guard field.type != .bloodPressure || text.contains("/") else {
                throw HealthError(.invalid, "Write a blood pressure like 120/80, not “\(text)”.")
            }
            let correction = try await call.store.read {
                try Correction(of: id, to: text, unit: field.unit, in: $0)
            }
            try await call.saveIfMeant(correction.replacement, by: correction.apply)
        }
    }

    static func delete(_ call: Call, _ form: Form) throws {
        let id = try form.sampleID()
        let question = Confirmation(
            question: say("Delete this sample?"),
            detail: say("It stays deleted, also when a later export has it."), verb: say("Delete"))
        call.confirm(question) {
            try await call.store.write { try $0.deleteWithOtherHalves([id]) }
            // A workout's or a record's own page goes with it.
            switch form["then"] {
            case "workouts": call.tab?.go(to: "/workouts")
            case "records": call.tab?.go(to: "/records")
            default: call.toast(say("Removed"))
            }
        }
    }
}

extension Call {
    /// Saves a sample, after asking where it is far outside what a body can do.
    func saveIfMeant(_ sample: Sample, by change: @escaping @Sendable (Transaction) throws -> Void)
        async throws
    {
        func save() async throws {
            try await store.write(change)
            toast(say("Saved"))
        }
        // A request that no tab made has nobody to ask.
        guard !sample.isPlausible, tab != nil else { return try await save() }
        let question = Confirmation(
            question: say("Save this value?"), detail: say("It is far outside what a body can do."),
            verb: say("Save"))
        confirm(question, then: save)
    }
}

extension ValueField {
    fileprivate nonisolated init(editing id: UUID, in snapshot: Snapshot) throws {
        guard let sample = try snapshot.sample(id) else {
            throw HealthError(.notFound, "There is no such sample.")
        }
        if let reading = try snapshot.pressureReading(of: sample) {
            self.init(type: .bloodPressure, unit: PressureReading.unit, value: reading.text)
            return
        }
        let unit = try snapshot.preferredUnit(for: sample.type) ?? "count"
        let number = (try? sample.quantity?.value(in: unit)).map { ($0 * unit.displayScale).tidy }
        self.init(
            type: sample.type, unit: unit, value: sample.category?.name ?? number?.shortestText)
    }
}

extension Form {
    /// The form asks for a percentage, and the store keeps a fraction.
    fileprivate func value(in unit: HealthUnit?) throws -> String {
        guard let unit, unit.isPercent else { return text("value") }
        return String(try number("value") / unit.displayScale)
    }
}
