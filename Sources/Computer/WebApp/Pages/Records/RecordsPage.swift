import HealthCore
import Reports

/// ECGs, providers' records and hearing tests.
struct RecordsPage: View {
    let overview: RecordOverview

    var body: Markup {
        Layout(title: say("Health records"), section: .health) {
            Heading(say("Health records"), back: MenuSection.health.back)
            Tag.div(["class": "wide buttons"]) {
                LinkButton(title: say("Mood"), link: "/mood")
                LinkButton(title: say("Doses"), link: "/doses")
                LinkButton(title: say("Symptoms"), link: "/symptoms")
                LinkButton(title: say("Cycle"), link: "/cycle")
                LinkButton(title: say("A report for the doctor"), link: "/report")
            }
            if overview.isEmpty { invitation }
            card(
                say("Electrocardiograms"), overview.recordings.map { RecordRow(sample: $0.sample) })
            for kind in ClinicalRecord.Kind.allCases {
                card(kind.localTitle, rows(of: kind))
            }
            card(say("Hearing tests"), overview.audiograms.map { RecordRow(sample: $0.sample) })
        }
    }

    private var invitation: some View {
        Card(say("No records yet"), "wide health") {
            Note(
                say(
                    """
                    ECGs, hearing tests and what your providers have sent to the Health app come \
                    with its export. You can also import ECG files and FHIR files on their own.
                    """))
            Tag.div { LinkButton(title: say("Import"), link: "/settings") }
        }
    }

    /// A test has one row for all its results.
    private func rows(of kind: ClinicalRecord.Kind) -> [RecordRow] {
        guard kind.hasResults else {
            return overview.entries(of: kind).map { RecordRow(sample: $0.sample) }
        }
        return overview.tests(of: kind).map {
            RecordRow(sample: $0.latest.sample, count: $0.entries.count)
        }
    }

    @HTML private func card(_ title: String, _ rows: [RecordRow]) -> Markup {
        if !rows.isEmpty {
            Card(title, "half health") { FoldedRows(rows) { $0 } }
        }
    }
}
