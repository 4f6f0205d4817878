import GenkiStore
import Reports
import Wording

/// Where imports are undone and data is erased.
struct DataPage: View {
    /// Newest first.
    let imports: [ImportGroup]
    let types: [SampleType]
    let sources: [String]

    var body: Markup {
        Layout(title: say("Imports and erasing"), section: .settings) {
            Heading(say("Imports and erasing"), back: MenuSection.settings.back)
            Card(say("Imports"), "half settings") { importList }
            Card(say("Erase"), "half settings") { eraseForm }
        }
    }

    @HTML private var importList: Markup {
        if imports.isEmpty {
            Note(say("Nothing has been imported yet."))
        }
        Tag.ul.rows {
            for group in imports {
                ListRow(title(of: group), note(on: group)) {
                    if let record = group.latestUndoable {
                        ActionButton(
                            title: group.count > 1 ? say("Undo the latest") : say("Undo"),
                            action: "/data/undo", values: ["number": String(record.number)])
                    } else if group.isUndone {
                        say("Undone")
                    }
                }
            }
        }
    }

    private func title(of group: ImportGroup) -> String {
        guard group.count > 1, let sender = group.latest.sender else {
            return group.latest.sender == nil ? group.latest.file : say(message: group.latest.file)
        }
        return say("\(group.count.grouped) syncs from \(sender)")
    }

    private func note(on group: ImportGroup) -> String {
        let parts = [
            "#\(group.latest.number)", Localized.moment(group.latest.date),
            Localized.samples(group.added),
        ]
        return parts.joined(separator: " · ")
    }

    @HTML private var eraseForm: Markup {
        let any = [Picker.Option(value: "", title: say("Any"))]
        let typeOptions = types.map {
            Picker.Option(value: $0.identifier, title: say(name: $0.title))
        }
        let sourceOptions = sources.map { Picker.Option(value: $0, title: $0) }
        Note(say("With nothing chosen, this erases only what you have deleted or undone."))
        PostForm("/data/erase", submit: say("Count what would be erased")) {
            Picker(title: say("Type"), name: "type", options: any + typeOptions)
            Picker(title: say("Source"), name: "source", options: any + sourceOptions)
            InputField(title: say("From"), name: "from", kind: .date, isRequired: false)
            InputField(title: say("To"), name: "to", kind: .date, isRequired: false)
        }
    }
}
