import Console
import HealthCore
import Reports
import Walk
import Wording

/// What `genki workout` and `genki route` show.
struct WorkoutScreen {
    private static let otherTimesShown = 5

    let report: WorkoutReport
    let style: Style

    private var unit: HealthUnit { report.unit }
    private var hasRoute: Bool { !report.analysis.marks.isEmpty }

    var routeText: String { heading + "\n\n" + splits }

    var text: String {
        let note = report.entry.note.text
        let paragraphs = [
            heading, note.isEmpty ? nil : note.printable, hasRoute ? splits : nil,
            report.zones.map(text), sameRoute,
        ]
        return paragraphs.compactMap(\.self).joined(separator: "\n\n")
    }

    private var heading: String {
        let title =
            "\(report.entry.title.printable), \(report.calendar.shortText(report.sample.start))"
        return style(title, .bold) + "\n" + figures
    }

    private var figures: String {
        guard hasRoute else {
            let time = report.sample.duration.stopwatch
            return report.distance > 0
                ? "\(unit.distanceText(report.distance, decimals: 2)) in \(time)" : time
        }
        let whole = report.analysis.whole
        return """
            \(unit.distanceText(whole.distance, decimals: 2)) in \(whole.movingTime.stopwatch) \
            moving, \(unit.speedText(whole.speed)), \(unit.climbText(whole.climb)) up
            """
    }

    private var splits: String {
        let laps = report.laps
        let fastest = laps.map(\.split.speed).max() ?? 1
        var columns: [Column<WorkoutReport.Lap>] = [
            Column(number: unit.symbol) {
                $0.isWhole ? String($0.number) : unit.length($0.split.distance).fixed(2)
            },
            Column(number: "Time") { $0.split.movingTime.stopwatch },
            Column(number: "Climb") { unit.climbText($0.split.climb) },
            Column(number: "Speed") { unit.speedText($0.split.speed) },
        ]
        if !report.heartRates.isEmpty {
            columns.append(Column(number: "Heart rate") { $0.heartRate?.fixed() ?? noValue })
        }
        let table = Table(laps, columns: columns) { Bar($0.split.speed, of: fastest, .cyan) }
        let tens = report.tenKilometers.map { ten in
            let stretch = "\(ten.kilometers.lowerBound) to \(ten.kilometers.upperBound) km"
            return
                "\(stretch): \(ten.split.movingTime.stopwatch), \(unit.speedText(ten.split.speed))"
        }
        return ([table.text(in: style)] + tens).joined(separator: "\n")
    }

    private func text(of zones: HeartRateZones) -> String {
        let table = Table(
            Array(zones.zones.enumerated()),
            columns: [
                Column(number: "Zone") { String($0.offset + 1) },
                Column("Heart rate") { $0.element.limitsText },
                Column(number: "Time") { $0.element.duration.stopwatch },
            ],
            bar: { Bar($0.element.duration, of: zones.totalTime, .red) })
        let basis =
            switch zones.basis {
            case .device: "The zones are those of your device."
            case .age(let maximum):
                "The zones assume a highest rate of \(maximum.fixed()), from your age."
            case .assumed(let maximum):
                """
                The zones assume a highest rate of \(maximum.fixed()), \
                since your age is not known.
                """
            }
        return table.text(in: style) + "\n" + style(basis, .dim)
    }

    private var sameRoute: String? {
        guard let rank = report.rankOnRoute else { return nil }
        let times = report.timesOnSameRoute
        let table = Table(
            Array(times.prefix(Self.otherTimesShown)),
            columns: [
                Column("Start") { report.calendar.shortText($0.sample.start) },
                Column(number: "Time") { $0.time.stopwatch },
                Column(toCopy: "ID") { $0.id.shortText },
            ])
        return """
            On this route it is number \(rank.grouped) of \(times.count.grouped). The fastest:
            \(table.text(in: style))
            """
    }
}

extension WorkoutEntry {
    /// "Kyoto (walking)".
    var title: String {
        name.map { "\($0) (\(sample.valueText.lowercasingFirst))" } ?? sample.valueText
    }
}
