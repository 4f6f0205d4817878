import Insights
import Reports

/// A derived measure, which has no samples of its own.
struct MeasurePage: View {
    let report: MeasureReport
    let frame: Timeframe
    var isPinned = false

    var body: Markup {
        let measure = report.measure
        Layout(title: measure.localTitle, section: .health) {
            Heading(measure.localTitle, back: MenuSection.health.back)
            Tag.section(["class": "card wide tall \(measure.type.tint)"]) {
                TimeframeControls(
                    frame: frame, lengths: [.week, .month, .year, .all], page: measure.link)
                if report.history.all[frame.days].isEmpty {
                    Note(say("There is no data in this range."))
                } else {
                    Tag.div.figures { PeriodAverages(report: report, frame: frame) }
                    PeriodChart(measure: measure, series: report.history.all, frame: frame)
                }
            }
            MeasureCards(report: report, frame: frame, isPinned: isPinned)
        }
    }
}

/// Figures: the daily average of a timeframe, and that of a year before.
struct PeriodAverages: View {
    let report: MeasureReport
    let frame: Timeframe

    var body: Markup {
        let measure = report.measure
        let period = report.period
        if let mean = period.current.mean {
            Figure(measure.text(mean), measure.averageCaption)
        }
        if frame.length != .all, let mean = period.earlier.mean {
            Figure(measure.text(mean), say("a year before"))
        }
    }
}
