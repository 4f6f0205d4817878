import Foundation
import HealthCore
import Wording

struct HiddenField: View {
    let name: String
    let value: String

    var body: Markup {
        Tag.input(["type": "hidden", "name": name, "value": value])
    }
}

struct InputField: View {
    enum Kind: String {
        case text, search, number, date, time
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

/// A field of several lines.
struct TextArea: View {
    let title: String
    let name: String
    let value: String

    var body: Markup {
        Tag.label.long {
            title
            Tag.textarea(["name": name]) { value }
        }
    }
}

/// A few choices side by side, of which the first is chosen to begin with.
struct Chips: View {
    let title: String
    let name: String
    let options: [Picker.Option]

    var body: Markup {
        Tag.div.chips(["role": "radiogroup", "aria-label": title]) {
            for (index, option) in options.enumerated() {
                Tag.label.chip {
                    Tag.input([
                        "type": "radio", "name": name, "value": option.value, "checked": index == 0,
                    ])
                    option.title
                }
            }
        }
    }
}

extension InputField {
    /// As a field of the kind `moment` holds it.
    static func value(of moment: Date) -> String {
        Environment.current.calendar.shortText(moment).replacing(" ", with: "T")
    }
}
