import Wording

/// A page's title.
struct Heading: View {
    struct Back {
        let link: Link
        let title: String
    }

    let title: String
    let above: String?
    let back: Back?

    init(_ title: String, above: String? = nil, back: Back? = nil) {
        self.title = title
        self.above = above
        self.back = back
    }

    var body: Markup {
        Tag.header.title {
            if let back {
                Tag.a.back.link(to: back.link)("‹ " + back.title)
            }
            if let above {
                Tag.p(above)
            }
            Tag.h1(title)
        }
    }
}

/// Text whose parts between backticks are commands.
struct Prose: View {
    let text: String

    init(_ text: String) { self.text = text }

    var body: Markup {
        let parts = text.split(separator: "`", omittingEmptySubsequences: false).map(String.init)
        for (index, part) in parts.enumerated() {
            if index.isMultiple(of: 2) {
                part
            } else {
                Tag.code(part)
            }
        }
    }
}

/// The sentence that answers a question, and in small print those that qualify it.
struct Answer: View {
    let sentences: [String]

    init(_ sentences: [String]) { self.sentences = sentences }

    var body: Markup {
        Tag.p.answer(sentences.first ?? "")
        if sentences.count > 1 {
            Tag.p.note(Array(sentences.dropFirst()).asParagraph)
        }
    }
}

/// Small print, which may lead somewhere.
struct Note: View {
    let text: String
    let link: Link?

    init(_ text: String, link: Link? = nil) {
        self.text = text
        self.link = link
    }

    var body: Markup {
        Tag.p.note {
            if let link {
                Tag.a.link(to: link)(text)
            } else {
                Prose(text)
            }
        }
    }
}

/// A number, large, with the words around it small.
struct Figure: View {
    private struct Run {
        var text: String
        let isNumber: Bool
    }

    let text: String
    let caption: String

    init(_ text: String, _ caption: String) {
        self.text = text
        self.caption = caption
    }

    var body: Markup {
        Tag.p.figure {
            Tag.span.value {
                for run in runs {
                    if run.isNumber || run.text == noValue {
                        Tag.b(run.text)
                    } else {
                        run.text
                    }
                }
            }
            Tag.small(caption)
        }
    }

    /// "7 h 05 min" as "7", " h ", "05" and " min".
    private var runs: [Run] {
        var runs: [Run] = []
        for letter in text {
            let continuesNumber = runs.last?.isNumber == true && ",.:".contains(letter)
            let isNumber = letter.isNumber || continuesNumber
            if runs.last?.isNumber == isNumber {
                runs[runs.count - 1].text.append(letter)
            } else {
                runs.append(Run(text: String(letter), isNumber: isNumber))
            }
        }
        return runs
    }
}
