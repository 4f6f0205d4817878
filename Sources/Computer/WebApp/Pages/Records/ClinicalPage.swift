import HealthCore
import Reports
import Wording

/// One of a provider's records, with the history of its test.
struct ClinicalPage: View {
    let report: ClinicalReport

    private var entry: ClinicalEntry { report.entry }
    private var record: ClinicalRecord { entry.record }

    var body: Markup {
        Layout(title: record.name, section: .health) {
            Heading(record.name, above: record.kind.localTitle, back: RecordButtons.back)
            Tag.section(["class": "card wide printed health"]) { facts }
            if let history = report.history, history.entries.count > 1 {
                Card(say("All results"), "wide health") {
                    plots(of: history.series)
                    FoldedRows(history.entries.reversed()) { RecordRow(sample: $0.sample) }
                }
            }
            Tag.section(["class": "card wide health unprinted"]) {
                Disclosure(say("The record as it came")) { Tag.pre(entry.resourceText) }
            }
            RecordButtons(sample: entry.sample)
        }
    }

    private var facts: Markup {
        Tag.table.facts {
            row(say("Result"), record.result.valueText)
            for component in record.components {
                let parts = [component.result.valueText, component.result.rangePhrase]
                row(component.name, parts.compactMap(\.self).joined(separator: " · "))
            }
            row(say("The lab's range"), record.result.rangeLabel)
            row(say("The lab's remark"), record.result.interpretation)
            row(
                say("Date"),
                [entry.localDate, record.untilPhrase].compactMap(\.self).joined(separator: " · "))
            row(say("Status"), record.localStatus)
            row(say("Note"), record.note)
            row("LOINC", record.code)
            row(say("Source"), entry.sample.source.name)
        }
    }

    @HTML private func row(_ title: String, _ text: String?) -> Markup {
        if let text {
            Tag.tr {
                Tag.th(["scope": "row"]) { title }
                Tag.td(text)
            }
        }
    }

    @HTML private func plots(of all: [ResultSeries]) -> Markup {
        for series in all where series.points.count > 1 {
            Tag.p { Tag.b(series.unit.isEmpty ? series.name : "\(series.name), \(series.unit)") }
            Tag.div.exhibit { ResultPlot(series: series) }
            if series.points.contains(where: { $0.low != nil || $0.high != nil }) {
                Note(say("A pale bar is the lab's range for that result."))
            }
            if series.hasConvertedPoints {
                Note(say("Results in other units are converted to \(series.unit)."))
            }
        }
        if Set(all.map(\.name)).count < all.count {
            Note(say("Results in units that do not convert are not drawn together."))
        }
    }
}
