import HealthCore

/// The frame of a page about what a person logged on some days.
struct DiaryLayout: View {
    let title: String
    let address: Link
    let days: ClosedRange<Day>
    /// Nil where something was logged. Otherwise it says where such entries come from.
    let adviceIfEmpty: String?
    let content: Markup

    init(
        _ title: String, at address: Link, on days: ClosedRange<Day>, adviceIfEmpty: String?,
        @HTML content: () -> Markup
    ) {
        self.title = title
        self.address = address
        self.days = days
        self.adviceIfEmpty = adviceIfEmpty
        self.content = content()
    }

    var body: Markup {
        Layout(title: title, section: .health) {
            Heading(title, above: Localized.span(days), back: RecordButtons.back)
            if let adviceIfEmpty {
                Card(say("There is no data in this range."), "wide health") { Note(adviceIfEmpty) }
            } else {
                content
            }
            Tag.section(["class": "card wide health unprinted"]) {
                QueryForm(address, submit: say("Show")) { RangeFields(days: days) }
            }
        }
    }
}

/// The first and the last day of a range.
struct RangeFields: View {
    let days: ClosedRange<Day>

    var body: Markup {
        InputField(
            title: say("From"), name: "from", kind: .date, value: days.lowerBound.description)
        InputField(title: say("To"), name: "to", kind: .date, value: days.upperBound.description)
    }
}
