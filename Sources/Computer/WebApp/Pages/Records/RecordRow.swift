import HealthCore
import Reports
import Wording

/// A health record of any kind, as a line of a list.
struct RecordRow: View {
    private static let longestResult = 40
    let sample: Sample
    /// For the latest of a test's results: how many there are.
    var count = 1

    var body: Markup {
        if let entry = ClinicalEntry(sample) {
            row(for: entry)
        } else if let state = sample.stateOfMind {
            let words = (state.labels + state.associations).map { say(name: $0.spelledOut) }
            row(Localized.value(of: sample), notes: words, figure: state.valence.fixed(2))
        } else if let dose = sample.dose {
            row(dose.name, figure: say(name: dose.status.rawValue.spelledOut))
        } else if sample.audiogram != nil {
            row(say("Hearing test"), notes: [sample.source.name], link: sample.recordLink)
        } else {
            row(say("ECG"), figure: sample.valueText, link: sample.recordLink)
        }
    }

    private func row(_ title: String, notes: [String] = [], figure: String = "", link: Link? = nil)
        -> some View
    {
        let note = ([Localized.moment(sample.start)] + notes).joined(separator: " · ")
        return ListRow(title, note, link: link) {
            Tag.b(figure)
            if link == nil {
                ActionButton.remove(
                    title, action: "/samples/delete", values: ["id": sample.id.text])
            }
        }
    }

    private func row(for entry: ClinicalEntry) -> some View {
        let record = entry.record
        let notes = [
            entry.localDate, record.untilPhrase, record.localStatus, record.result.rangePhrase,
            record.kind.hasResults ? nil : record.note?.shortened,
            count > 1 ? say("\(count.grouped) results") : nil,
        ]
        let note = notes.compactMap(\.self).joined(separator: " · ")
        return ListRow(record.name, note, link: sample.recordLink) {
            Tag.div.result {
                Tag.b(record.resultText?.shortened(to: Self.longestResult) ?? "")
                if let remark = record.result.remark {
                    Tag.small(["class": record.result.sideOfRange == nil ? nil : "unusual"]) {
                        remark
                    }
                }
            }
        }
    }
}

extension Sample {
    var recordLink: Link { "/records/\(id.text)" }
}

extension ClinicalEntry {
    @MainActor var localDate: String {
        let calendar = Audience.current.calendar
        return sample.recordDay(in: calendar).map(Localized.date) ?? dayText(in: calendar)
            ?? say("No date")
    }
}

/// What every record's own page has: a way to print it, and one to delete it.
struct RecordButtons: View {
    static var back: Heading.Back { Heading.Back(link: "/records", title: say("Health records")) }

    let sample: Sample

    var body: Markup {
        Tag.div(["class": "wide buttons unprinted"]) {
            Tag.button(["type": "button", "id": "print"]) { say("Print") }
            ActionButton(
                title: say("Delete"), action: "/samples/delete",
                values: ["id": sample.id.text, "then": "records"])
        }
    }
}
