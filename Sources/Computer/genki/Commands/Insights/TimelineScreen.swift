import Console
import Foundation
import HealthCore
import Reports
import Wording

/// A day's hours as rows of blocks, and its workouts and drinks in their order.
struct TimelineScreen {
    private static let labelWidth = 12
    private static let cellsPerHour = 2
    private static let hoursPerLabel = 6

    let report: DayReport
    let style: Style

    private var hours: [DayTimeline.Hour] { report.timeline.hours }

    var text: String {
        let rows = [
            row("Sleep", sleepCells, .blue),
            pair("Steps", hours.map(\.steps), usual: hours.map(\.usualSteps), .green),
            pair("Heart rate", hours.map(\.pulse), usual: hours.map(\.usualPulse), .red),
        ].flatMap(\.self)
        return ((rows.isEmpty ? [] : rows + row("", axis, .dim)) + events).joined(separator: "\n")
    }

    /// None where there is nothing to show.
    private func row(_ label: String, _ cells: String, _ ink: Style.Ink) -> [String] {
        guard !cells.allSatisfy(\.isWhitespace) else { return [] }
        return [
            label.padding(toLength: Self.labelWidth, withPad: " ", startingAt: 0)
                + style(cells, ink)
        ]
    }

    /// The day and the usual day, on one scale.
    private func pair(
        _ label: String, _ values: [Double?], usual: [Double?], _ ink: Style.Ink
    ) -> [String] {
        let all = (values + usual).compactMap(\.self)
        guard values.contains(where: { $0 != nil }), let least = all.min(), let most = all.max()
        else { return [] }
        func cells(_ values: [Double?]) -> String {
            let blocks = Sparkline.blocks(values, within: least...most)
            return blocks.map { String(repeating: $0, count: Self.cellsPerHour) }.joined()
        }
        return row(label, cells(values), ink) + row("  usually", cells(usual), .dim)
    }

    private var sleepCells: String {
        report.timeline.sleep.blocks(
            over: report.timeline.span, cells: hours.count * Self.cellsPerHour)
    }

    private var axis: String {
        stride(from: 0, to: hours.count, by: Self.hoursPerLabel).map { index in
            report.calendar.clockText(hours[index].span.lowerBound)
                .padding(
                    toLength: Self.hoursPerLabel * Self.cellsPerHour, withPad: " ", startingAt: 0)
        }.joined()
    }

    private var events: [String] {
        let workouts = report.workouts.map {
            (date: $0.start, text: "\($0.valueText), \($0.duration.hoursAndMinutes)")
        }
        let drinks = report.timeline.drinks.map { dose in
            let name = dose.drink.name.isEmpty ? "Caffeine" : dose.drink.name
            return (date: dose.date, text: "\(name), \(dose.drink.milligrams.brief) mg")
        }
        return (workouts + drinks).sorted { $0.date < $1.date }.map {
            "\(report.calendar.clockText($0.date))  \($0.text.printable.replacing("\n", with: " "))"
        }
    }
}

extension [SleepStretch] {
    /// Each cell shows the stage at its middle.
    func blocks(over span: Range<Date>, cells: Int) -> String {
        let cellLength = span.upperBound.timeIntervalSince(span.lowerBound) / Double(cells)
        let middles = (0..<cells).map { span.lowerBound + (Double($0) + 0.5) * cellLength }
        return String(
            middles.map { middle in last { $0.span.contains(middle) }?.stage.block ?? " " })
    }
}

extension Night.Stage {
    /// The deeper the sleep, the lower.
    fileprivate var block: Character {
        switch self {
        case .asleepDeep: "▂"
        case .asleepCore, .asleepUnspecified: "▄"
        case .asleepREM: "▆"
        case .awake: "█"
        case .inBed: "·"
        }
    }
}
