import GenkiStore
import Wording

struct Welcome: DialogSheet {
    var dialog: Dialog {
        Dialog(
            kind: "welcome", symbol: "👋", title: say("Welcome to Genki"), accept: say("Get started")
        ) {
            Tag.p(
                say(
                    "Your years of health data, on your own computer, with every step counted once."
                ))
            Note(say("Genki informs; it does not diagnose."))
        }
    }
}

struct ErrorNotice: DialogSheet {
    let problem: Problem

    var dialog: Dialog {
        Dialog(kind: "error", symbol: "⚠️", title: say("That did not work")) {
            Tag.p { Prose(problem.pageText) }
        }
    }
}

struct Confirmation: DialogSheet {
    let question: String
    let detail: String
    let verb: String
    let defaultAnswer = false

    var dialog: Dialog {
        Dialog(kind: "confirm", symbol: "🤔", title: question, accept: verb, decline: say("Cancel"))
        {
            Tag.p(detail)
        }
    }
}

struct ImportSummary: DialogSheet {
    private static let warningsShown = 3

    let report: ImportReport

    var dialog: Dialog {
        Dialog(kind: "import", symbol: "📥", title: say("Imported")) {
            Tag.div.figures {
                Figure(
                    report.added.grouped, say(report.added, one: "new sample", many: "new samples"))
                Figure(
                    report.workouts.grouped,
                    say(report.workouts, one: "new workout", many: "new workouts"))
                if report.records > 0 {
                    Figure(
                        report.records.grouped,
                        say(report.records, one: "new health record", many: "new health records"))
                }
                Figure((report.existing + report.existingRecords).grouped, say("already here"))
            }
            Note(say("Days are counted in \(report.timeZone.name)."))
            if report.skipped > 0 {
                Note(
                    say(
                        report.skipped, one: "1 bad record was skipped.",
                        many: "\(report.skipped.grouped) bad records were skipped."))
            }
            if !report.notImported.isEmpty {
                Note(say("Not imported: \(notImported)"))
            }
            for warning in report.warnings.prefix(Self.warningsShown) {
                Tag.p.warning { Prose(say(message: warning)) }
            }
        }
    }

    private var notImported: String {
        let counts = report.notImported.sorted { $0.key < $1.key }
        return counts.map { name, count in "\(say(message: name)) (\(count.grouped))" }.joined(
            separator: ", ")
    }
}
