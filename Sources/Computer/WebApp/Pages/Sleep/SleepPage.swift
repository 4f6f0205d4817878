import Foundation
import HealthCore
import Insights
import Reports

struct SleepPage: View {
    let report: SleepReport
    let frame: Timeframe

    var body: Markup {
        Layout(title: say("Sleep"), section: .health) {
            Heading(say("Sleep"), back: MenuSection.health.back)
            Tag.section(["class": "card wide tall sleep"]) {
                TimeframeControls(
                    frame: frame, lengths: [.week, .month, .year, .all], page: "/sleep")
                if report.nights.isEmpty {
                    Note(say("There is no data in this range."))
                } else {
                    averages
                    lengths
                }
                Note(say("Samples"), link: "/health/sleepAnalysis")
            }
            Tag.div(["class": "wide buttons"]) {
                LinkButton(title: say("Has it changed?"), link: measure.link.at("changes"))
                LinkButton(title: say("What goes with my sleep?"), link: measure.relatedLink)
            }
            if !report.bedtimes.isEmpty {
                Card(say("Bedtime and waking"), "half sleep", more: DailyMeasure.bedtime.link) {
                    regularity
                    times
                }
            }
            if let night = report.nights.last { card(of: night) }
        }
    }

    /// An iPhone alone knows only the time in bed.
    private var measure: DailyMeasure {
        report.nights.isEmpty || report.average(of: \.asleep) != nil ? .sleep : .timeInBed
    }

    private var averages: Markup {
        Tag.div.figures {
            Figure(Localized.duration(report.average(of: \.asleep)), say("asleep, on average"))
            Figure(Localized.duration(report.average(of: \.inBed)), say("in bed, on average"))
        }
    }

    /// A bar for each night, or for each month's average night.
    private var lengths: Chart {
        let stages = measure == .sleep ? ShownStage.all : [.inBed]
        let nights = report.nights.map(\.night).filter { night in
            stages.contains { $0.time(night) > 0 }
        }
        let bars = frame.bars
        let series = stages.filter { stage in nights.contains { stage.time($0) > 0 } }.map {
            stage in
            let hours = DailySeries(nights.map { .init($0.day, stage.time($0) / Seconds.perHour) })
            return Chart.Series(
                name: stage.title, tint: stage.tint, values: bars.map { hours[$0].mean })
        }
        return Chart(
            kind: .bars, title: say("Sleep"), series: series, labels: frame.labels, unit: "h",
            links: frame.links(within: "/sleep"))
    }

    @HTML private var regularity: Markup {
        if let bedtime = report.bedtime, let waking = report.waking {
            Tag.div.figures {
                Figure(DailyMeasure.bedtime.text(bedtime.typical), say("typical bedtime"))
                Figure(DailyMeasure.waking.text(waking.typical), say("typical waking"))
            }
            Note(bedtime.sentences(of: .bedtime).asParagraph)
            Note(waking.sentences(of: .waking).asParagraph)
        }
    }

    private var times: Chart {
        let bars = frame.bars
        let ends = [(DailyMeasure.bedtime, report.bedtimes), (.waking, report.wakings)].map {
            measure, times in
            Chart.Series(
                name: measure.localTitle, tint: "sleep",
                values: bars.map { times[$0].values.median })
        }
        return Chart(
            kind: .spans, title: say("Bedtime and waking"), series: ends, labels: frame.labels,
            links: frame.links(within: "/sleep"), valuesAreClock: true)
    }

    private func card(of timed: TimedNight) -> some View {
        let night = timed.night
        return Card(Localized.fullDate(night.day), "half sleep", more: night.day.link) {
            NightLength(night: night)
            if let first = report.stages.map(\.span.lowerBound).min(),
                let last = report.stages.map(\.span.upperBound).max()
            {
                Tag.div(["class": "timeline night"]) {
                    Hypnogram(stretches: report.stages, span: first..<last)
                    TimeAxis(span: first..<last)
                }
            }
            StageBar(night: night)
        }
    }
}

struct NightLength: View {
    let night: Night

    var body: Markup {
        // An iPhone alone knows only the time in bed.
        if night.asleep > 0 {
            Figure(Localized.duration(night.asleep), say("asleep"))
        } else {
            Figure(Localized.duration(night.inBed), say("in bed"))
        }
    }
}
