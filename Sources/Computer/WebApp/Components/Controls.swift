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

struct HiddenField: View {
    let name: String
    let value: String

    var body: Markup {
        Tag.input(["type": "hidden", "name": name, "value": value])
    }
}

struct InputField: View {
    enum Kind: String {
        case text, number, date, time
        case moment = "datetime-local"
    }

    let title: String
    let name: String
    var kind = Kind.text
    var value: String?
    var isRequired = true

    var body: Markup {
        // Without a step, a browser takes only whole numbers.
        let step = kind == .number ? "any" : nil
        Tag.label {
            title
            Tag.input([
                "name": name, "type": kind.rawValue, "value": value, "step": step,
                "required": isRequired,
            ])
        }
    }
}

struct Picker: View {
    struct Option {
        let value: String
        let title: String
    }

    let title: String
    let name: String
    let options: [Option]
    var selected: String?

    var body: Markup {
        Tag.label {
            title
            Tag.select(["name": name]) {
                for option in options {
                    Tag.option(["value": option.value, "selected": option.value == selected]) {
                        option.title
                    }
                }
            }
        }
    }
}
