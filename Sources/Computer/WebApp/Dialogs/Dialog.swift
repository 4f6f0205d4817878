import Presentation

/// A sheet that a browser shows as a `<dialog>`.
protocol DialogSheet: Sheet {
    @MainActor var dialog: Dialog { get }
    /// What the dialog's form means, once one of its buttons has been pressed.
    func answer(from form: Form) -> Answer?
}

extension DialogSheet where Answer == Void {
    func answer(from form: Form) -> Void? { () }
}

extension DialogSheet where Answer == Bool {
    func answer(from form: Form) -> Bool? { form.isAccepted }
}

extension Form {
    /// Whether a dialog's main button was pressed.
    var isAccepted: Bool { self["choice"] == "yes" }
    var isAlternative: Bool { self["choice"] == "other" }
    /// Whether the person closed a dialog with neither button.
    var isDismissed: Bool { self["choice"] == nil }
}

struct Dialog: View {
    /// The name that scripts and the gallery know it by.
    let kind: String
    let symbol: String
    let title: String
    let accept: String
    /// A second way to say yes.
    let alternative: String?
    let decline: String?
    let content: Markup

    init(
        kind: String, symbol: String, title: String, accept: String = say("OK"),
        alternative: String? = nil, decline: String? = nil,
        @HTML content: () -> Markup
    ) {
        self.kind = kind
        self.symbol = symbol
        self.title = title
        self.accept = accept
        self.alternative = alternative
        self.decline = decline
        self.content = content()
    }

    var body: Markup {
        Tag.dialog(["data-sheet": kind, "aria-label": title]) {
            Tag.form(["method": "dialog"]) {
                Tag.p.symbol(["aria-hidden": "true"]) { symbol }
                Tag.h2(title)
                content
                Tag.div.buttons {
                    Tag.button(["name": "choice", "value": "yes"]) { accept }
                    if let alternative {
                        Tag.button(["name": "choice", "value": "other"]) { alternative }
                    }
                    if let decline {
                        Tag.button.quiet(["name": "choice", "value": "no", "formnovalidate": true])
                        { decline }
                    }
                }
            }
        }
    }
}
