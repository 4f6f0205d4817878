import SwiftUI

/// A title with a smaller line under it.
package struct TitleAndNote: View {
    private let title: String
    private let note: String?

    package init(_ title: String, _ note: String?) {
        self.title = title
        self.note = note
    }

    package var body: some View {
        VStack(alignment: .leading) {
            Text(title)
            if let note {
                Text(note).font(.footnote).foregroundStyle(.secondary)
            }
        }
    }
}

/// A row of a list, with a figure at its end.
package struct FigureRow: View {
    private let title: String
    private let note: String?
    private let figure: String

    package init(_ title: String, _ note: String? = nil, figure: String) {
        self.title = title
        self.note = note
        self.figure = figure
    }

    package var body: some View {
        LabeledContent {
            Text(figure).monospacedDigit()
        } label: {
            TitleAndNote(title, note)
        }
    }
}

/// Why the figures may be out of date, where there is a reason.
package struct ProblemSection: View {
    private let problem: String?

    package init(_ problem: String?) { self.problem = problem }

    package var body: some View {
        if let problem {
            Section {
                Label(problem, systemImage: "exclamationmark.triangle")
            }
        }
    }
}

struct RowsPreview: PreviewProvider {
    static var previews: some View {
        List {
            ProblemSection("walk.json is damaged.")
            TitleAndNote("Cake", "50")
            FigureRow("Cake", "50", figure: "1")
        }
    }
}
