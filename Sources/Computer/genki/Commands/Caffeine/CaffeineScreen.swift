import Caffeine
import Console
import Foundation
import HealthCore
import JSONText
import Phrasing
import Reports
import Wording

/// What `genki caffeine` shows.
struct CaffeineScreen {
    private static let indent = "   "
    private static let chartRows = 4
    private static let cellsPerHour = 2
    private static let hoursPerLabel = 6
    /// From empty to full.
    private static let blocks = Array(" ▁▂▃▄▅▆▇█")
    /// The chart's top is at least this many milligrams, so that a trace looks like one.
    private static let lowestChartTop = 100.0

    let report: CaffeineReport
    let style: Style

    private var calendar: HealthCalendar { report.curve.calendar }

    var text: String {
        let level = banded("\(report.milligrams.fixed()) mg", report.band)
        let cups = banded("\(report.cupsToday.fixed(1)) cups today", report.cupsBand)
        var lines = ["☕ \(level)   \(cups)", ""]
        lines += chart.map { Self.indent + $0 }
        lines += ["", bedtimeText + ".", adviceText]
        if report.curve.doses.isEmpty {
            lines.append(style("Log a drink: genki caffeine add \"small coffee\"", .dim))
        }
        return lines.joined(separator: "\n")
    }

    /// Its gauge is full where the level is high.
    var waybar: JSON {
        let fraction = min(1, report.milligrams / Band.mediumMilligrams.upperBound)
        return [
            "text": report.status, "tooltip": bedtimeText, "class": report.band.rawValue,
            "percentage": (fraction * 100).rounded(),
        ]
    }

    private var bedtimeText: String {
        let settings = report.curve.settings
        return """
            \(report.bedtime.milligrams.fixed()) mg at your next bedtime \
            (\(clock(report.bedtime.date))); \
            your target is \(settings.bedtimeTarget.fixed()) mg
            """
    }

    private var adviceText: String {
        switch report.advice {
        case .overTarget(let until):
            "You are already over it for tonight, until \(clock(until))."
        case .pastBedtime:
            "It is past your bedtime, so a drink now counts against tonight."
        case .smallCoffeeFits(let until):
            "A small coffee fits until \(clock(until))."
        case .onlyWeakerFits(let drink, let until):
            "A small coffee would pass it. \(drink.name.printable) fits until \(clock(until))."
        case .nothingFits:
            "Any further drink would pass it."
        }
    }

    private func clock(_ date: Date) -> String { calendar.clockText(date, seenFrom: report.moment) }

    private func banded(_ text: String, _ band: Band) -> String {
        let ink: Style.Ink =
            switch band {
            case .low: .green
            case .medium: .yellow
            case .high: .red
            }
        return style(text, .bold) + " " + style("(\(band.rawValue))", ink)
    }

    /// The forecast as columns of blocks, blue from bedtime on, over a row of times.
    private var chart: [String] {
        let points = report.forecast
        let bedtime = report.bedtime.date
        let top = max(Self.lowestChartTop, points.map(\.milligrams).max() ?? 0)
        let rows = (0..<Self.chartRows).reversed().map { row in
            let columns = points.map { point in
                let block = Self.block(inRow: row, forFraction: point.milligrams / top)
                let cells = String(repeating: block, count: Self.cellsPerHour)
                return style(cells, point.date < bedtime ? .yellow : .blue)
            }
            return columns.joined()
        }
        let labels = stride(from: 0, to: points.count - 1, by: Self.hoursPerLabel).map { hour in
            calendar.clockText(points[hour].date)
                .padding(
                    toLength: Self.hoursPerLabel * Self.cellsPerHour, withPad: " ", startingAt: 0)
        }
        return rows + [style(labels.joined(), .dim)]
    }

    /// - Parameter row: 0 for the lowest.
    private static func block(inRow row: Int, forFraction fraction: Double) -> Character {
        let stepsPerRow = blocks.count - 1
        let steps = (fraction * Double(stepsPerRow * chartRows)).rounded(.up)
        let stepsInRow = steps - Double(row * stepsPerRow)
        return blocks[Int(stepsInRow, clampedTo: 0...stepsPerRow)]
    }
}

extension CaffeineReport {
    /// One line, for a status bar.
    var status: String { "☕ \(milligrams.fixed()) mg · \(cupsToday.fixed(1)) cups" }
}

extension SleepComparison {
    var text: String {
        ([line("Up to", low), line("Over", high)]
            + sentences.asParagraph.wrapped(to: Terminal.columns)).joined(
                separator: "\n")
    }

    private func line(_ side: String, _ group: Group) -> String {
        let count = "\(side) \(threshold.fixed()) mg at bedtime: \(group.nights.counted("night"))"
        return group.nights > 0
            ? "\(count), \(group.mean.hoursAndMinutes) asleep on average" : count
    }
}
