import Foundation
import HealthCore
import Insights
import Reports
import Wording

/// One type's chart, history, sources and samples.
struct TypePage: View {
    let report: TypeReport
    /// Nil for sleep and workouts, whose measures have pages of their own.
    var days: MeasureReport?
    var isPinned = false

    private var type: SampleType { report.type }
    private var frame: Timeframe { report.frame }
    private var unit: HealthUnit { report.unit }
    private var title: String { say(name: type.title) }

    private var tint: String { type.tint }
    private var page: Link { "/health/\(type.nameInLinks)" }

    var body: Markup {
        Layout(title: title, section: .health) {
            Heading(title, back: MenuSection.health.back)
            Tag.section(["class": "card wide tall \(tint)"]) {
                TimeframeControls(frame: frame, page: page)
                if report.intervalsWithData.isEmpty {
                    Note(say("There is no data in this range."))
                } else {
                    Tag.div.figures { figures }
                    chart
                    Disclosure(say("Open a figure to see its sources")) { intervalList }
                }
                if frame.length == .day {
                    Note(say("Everything of this day"), link: frame.day.link)
                }
            }
            disagreements
            if let opened = report.opened {
                sources(of: opened)
            }
            if let days {
                MeasureCards(report: days, frame: frame, isPinned: isPinned)
            }
            Card(say("Samples"), "most \(tint)") { samples }
            if DailyMeasure.bloodPressure.contains(DailyMeasure(type)) {
                Card(say("Add a reading"), "third \(tint)") { PressureForm() }
            } else if type.isQuantityOrCategory {
                Card(say("Add a sample"), "third \(tint)") { form }
            }
        }
    }

    private func text(_ value: Double?) -> String { value.map(unit.text) ?? noValue }

    private func link(opening interval: Statistics) -> Link {
        let start = Int(interval.span.lowerBound.seconds)
        return """
            /health/\(type.nameInLinks)?range=\(frame.length.rawValue)&on=\(frame.day)\
            &open=\(start)#sources
            """
    }

    @HTML private var figures: Markup {
        let intervals = report.intervalsWithData
        if let days, frame.length != .day {
            PeriodAverages(report: days, frame: frame)
        }
        if report.isSummed {
            let sums = intervals.compactMap(\.sum)
            let samples = sums.sum == 1 ? say("sample") : say("samples")
            Figure(text(sums.sum), type.kind == .quantity ? say("in all, counted once") : samples)

        } else {
            Figure(text(intervals.last?.mostRecent), say("latest"))
            Figure(text(intervals.compactMap(\.minimum).min()), say("lowest"))
            Figure(text(intervals.compactMap(\.maximum).max()), say("highest"))
        }
    }

    /// A month's bar is its average day, so that a short month does not look lazy.
    private var chart: Chart {
        guard frame.length != .day else { return chartOfIntervals }
        var chart = chartOfIntervals
        chart.links = frame.links(within: page)
        guard let days, !days.history.all[frame.days].isEmpty else { return chart }
        let daily = PeriodChart(measure: days.measure, series: days.history.all, frame: frame).chart
        chart.behind = daily.behind
        return report.isSummed ? daily : chart
    }

    private var chartOfIntervals: Chart {
        func series(_ name: String, _ figure: (Statistics) -> Double?) -> Chart.Series {
            let values = report.intervals.map(figure).map { value in
                value.map { $0 * unit.displayScale }
            }
            return Chart.Series(name: name, tint: tint, values: values)
        }
        let allSeries =
            if report.isSummed {
                [series(title, \.sum)]
            } else {
                [
                    series(say("Average"), \.average), series(say("lowest"), \.minimum),
                    series(say("highest"), \.maximum),
                ]
            }
        return Chart(
            kind: report.isSummed ? .bars : .line, title: title, series: allSeries,
            labels: report.intervals.map { frame.label($0.span.lowerBound) }, unit: unit.label,
            links: report.intervals.map(link))
    }

    private var intervalList: Markup {
        Tag.ul.rows {
            for interval in report.intervalsWithData {
                ListRow(frame.label(interval.span.lowerBound), link: link(opening: interval)) {
                    Tag.b(text(interval.value))
                }
            }
        }
    }

    @HTML private var disagreements: Markup {
        if !report.disagreements.isEmpty {
            Card(say("Where the Health app counts otherwise"), "wide \(tint)") {
                DataTable(
                    titles: [say("Day"), say("The Health app"), say("Genki's own count")],
                    rows: report.disagreements.map {
                        [Localized.date($0.day), text($0.healthTotal), text($0.ownCount)]
                    })
                Note(
                    say(
                        """
                        A finished day has the Health app's figure if your phone has synced all \
                        of that day's samples. \
                        Otherwise the larger counts.
                        """
                    ))
            }
        }
    }

    private func sources(of interval: Statistics) -> Markup {
        // The source that counted most is first.
        let sources = interval.sources.sorted {
            (-($0.value.counted ?? 0), $0.key) < (-($1.value.counted ?? 0), $1.key)
        }
        return Tag.section(["class": "card wide \(tint)", "id": "sources"]) {
            Tag.h2("\(frame.title) · \(frame.label(interval.span.lowerBound))")
            if report.isSummed {
                Figure(text(interval.sum), say("in all, counted once"))
                DataTable(
                    titles: [say("Source"), say("Recorded"), say("Counted"), say("Duplicate")],
                    rows: sources.map { name, own in
                        [name, text(own.sum), text(own.counted), text(own.duplicate)]
                    })
                Note(say("Where sources overlap in time, only the first in your order counts."))
            } else {
                Figure(text(interval.average), say("Average"))
                DataTable(
                    titles: [say("Source"), say("Average"), say("lowest"), say("highest")],
                    rows: sources.map { name, own in
                        [name, text(own.average), text(own.minimum), text(own.maximum)]
                    })
            }
        }
    }

    @HTML private var samples: Markup {
        let first = frame.days.lowerBound
        let last = frame.days.upperBound
        Tag.ul.rows {
            for sample in report.samples {
                SampleRow(
                    sample: sample, value: sample.valueText(in: unit) ?? Localized.value(of: sample)
                )
            }
        }
        LinkButton(
            title: say("Download CSV"),
            link: "/health/\(type.nameInLinks)/csv?from=\(first)&to=\(last)")
    }

    private var form: some View {
        PostForm("/samples", submit: say("Add")) {
            HiddenField(name: "type", value: type.identifier)
            ValueField(type: type, unit: unit)
            InputField(title: say("When"), name: "at", kind: .moment, isRequired: false)
            if report.isSummed {
                InputField(title: say("Until"), name: "end", kind: .moment, isRequired: false)
            }
        }
    }
}

extension Statistics {
    /// The part of one source's sum that a better source had too.
    fileprivate var duplicate: Double { max(0, (sum ?? 0) - (counted ?? 0)) }
}
