import HealthCore
import Reports

struct SleepPage: View {
    let report: SleepReport

    private var frame: Timeframe { report.frame }

    var body: Markup {
        Layout(title: say("Sleep"), section: .health) {
            Heading(say("Sleep"), back: MenuSection.health.back)
            Tag.section(["class": "card wide tall sleep"]) {
                TimeframeControls(frame: frame, lengths: [.week, .month, .year, .all]) {
                    length, day in
                    "/sleep?range=\(length.rawValue)&on=\(day)"
                }
                if report.nights.isEmpty {
                    Note(say("There is no data in this range."))
                } else {
                    averages
                    chart
                }
                Note(say("Samples"), link: "/health/sleepAnalysis")
            }
            if let night = report.nights.last {
                Card(Localized.date(night.day), "wide sleep") {
                    Figure(Localized.duration(night.asleep), say("asleep"))
                    StageBar(night: night)
                }
            }
        }
    }

    private var averages: Markup {
        Tag.div.figures {
            Figure(Localized.duration(report.average(of: \.asleep)), say("asleep, on average"))
            Figure(Localized.duration(report.average(of: \.inBed)), say("in bed, on average"))
        }
    }

    /// A bar for each night, or for each month's average night.
    private var chart: Chart {
        // An iPhone alone knows only the time in bed.
        let knowsStages = report.nights.contains { $0.asleep > 0 }
        let stages = knowsStages ? ShownStage.all : [.inBed]
        let nights = report.nights.filter { night in stages.contains { $0.time(night) > 0 } }
        let nightsByBar = Dictionary(grouping: nights) { firstDayOfBar(with: $0.day) }
        let bars = frame.days.filter { $0 == firstDayOfBar(with: $0) }

        var series: [Chart.Series] = []
        for stage in stages where nights.contains(where: { stage.time($0) > 0 }) {
            let hours = bars.map { bar in
                nightsByBar[bar]?.map { stage.time($0) / Seconds.perHour }.mean
            }
            series.append(Chart.Series(name: stage.title, tint: stage.tint, values: hours))
        }
        let labels = bars.map { frame.label(environment.calendar.start(of: $0)) }
        return Chart(kind: .bars, title: say("Sleep"), series: series, labels: labels, unit: "h")
    }

    private func firstDayOfBar(with day: Day) -> Day {
        frame.period == .month ? day.firstOfMonth : day
    }
}
