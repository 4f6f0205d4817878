import HealthCore
import Insights
import Reports

/// A measure's days in a timeframe, or the daily average of each of its months, with the year
/// before behind them.
struct PeriodChart: View {
    let measure: DailyMeasure
    let series: DailySeries
    let frame: Timeframe

    var body: Markup { chart }

    var chart: Chart {
        let bars = frame.bars
        let values = Chart.Series(
            name: measure.localTitle, tint: measure.type.tint, values: bars.map(mean))
        var chart = Chart(
            kind: measure.kind == .amount ? .bars : .line, title: measure.localTitle,
            series: [values], labels: frame.labels, unit: measure.axisUnit,
            links: frame.links(within: measure.link), spansGaps: true)
        chart.valuesAreClock = measure.kind == .timeOfDay
        chart.behind = yearBefore
        return chart
    }

    private var yearBefore: Chart.Series? {
        let values = frame.bars.map { bar in
            let start = bar.lowerBound
            // A day stands against the same day of the week.
            let day = start - YearOnYear.daysBack
            return mean(on: bar.count == 1 ? day...day : start.adding(years: -1).month)
        }
        guard frame.length != .all, values.contains(where: { $0 != nil }) else { return nil }
        return Chart.Series(name: say("A year before"), tint: "faint", values: values)
    }

    private func mean(on days: ClosedRange<Day>) -> Double? { measure.plotted(series[days].mean) }
}

extension Timeframe {
    /// The days that each bar of a chart stands for.
    var bars: [ClosedRange<Day>] {
        guard period == .month else { return days.map { $0...$0 } }
        return days.filter { $0 == $0.firstOfMonth }.map(\.month)
    }

    var labels: [String] {
        bars.map { label(Environment.current.calendar.start(of: $0.lowerBound)) }
    }

    /// A day's bar opens the day, and a month's opens that month on a page.
    func links(within page: Link) -> [Link] {
        bars.map {
            $0.count == 1 ? $0.lowerBound.link : page.showing(.month, around: $0.lowerBound)
        }
    }
}
