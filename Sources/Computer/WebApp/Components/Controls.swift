/// Fields, and a button that posts them to an action.
struct PostForm: View {
    let action: Link
    let submit: String
    let fields: Markup

    init(_ action: Link, submit: String, @HTML fields: () -> Markup) {
        self.action = action
        self.submit = submit
        self.fields = fields()
    }

    var body: Markup {
        Tag.form.fields.link("action", to: action)(["method": "post"]) {
            fields
            Tag.button(submit)
        }
    }
}

/// Fields, and a button that opens an address with them as its parameters.
struct QueryForm: View {
    let action: Link
    let submit: String
    let fields: Markup

    init(_ action: Link, submit: String, @HTML fields: () -> Markup) {
        self.action = action
        self.submit = submit
        self.fields = fields()
    }

    var body: Markup {
        Tag.form.fields.link("action", to: action)() {
            fields
            Tag.button(submit)
        }
    }
}

/// A button that posts some fixed values.
struct ActionButton: View {
    enum Look: String {
        case prominent = ""
        case quiet
        case dangerous = "quiet danger"
        case icon
    }

    let title: String
    let action: Link
    var values: KeyValuePairs<String, String> = [:]
    var look = Look.quiet
    /// What a screen reader says, where the title is only a symbol.
    var label: String?
    var isEnabled = true

    /// A small cross beside the thing that it removes.
    static func remove(_ name: String, action: Link, values: KeyValuePairs<String, String>)
        -> ActionButton
    {
        ActionButton(
            title: "✕", action: action, values: values, look: .icon, label: say("Remove \(name)"))
    }

    var body: Markup {
        Tag.form.link("action", to: action)(["method": "post"]) {
            for (name, value) in values {
                HiddenField(name: name, value: value)
            }
            Tag.button(["class": look.rawValue, "aria-label": label, "disabled": !isEnabled]) {
                title
            }
        }
    }
}

/// A link that looks like a quiet button.
struct LinkButton: View {
    let title: String
    let link: Link

    var body: Markup {
        Tag.a.link(to: link)(["class": "button quiet"]) { title }
    }
}
