import Foundation
import HealthCore
import Reports
import Wording

struct WorkoutPage: View {
    /// About as many points as a chart can show.
    private static let chartPoints = 300

    let report: WorkoutReport

    private var sample: Sample { report.sample }
    private var unit: HealthUnit { report.unit }

    var body: Markup {
        let title = say(name: sample.valueText)
        Layout(title: title, section: .walk) {
            Heading(
                title, above: "\(Localized.moment(sample.start)) · \(sample.source.name)",
                back: Heading.Back(link: "/workouts", title: say("Workouts")))
            Card(say("Summary"), "wide walk") { Tag.div.figures { figures } }
            if report.analysis.marks.count > 1 {
                Card(say("Route"), "most walk") {
                    RouteMap(lines: "/workouts/\(sample.id.text)/route")
                    Note(say("Download GPX"), link: "/workouts/\(sample.id.text)/gpx")
                }
                Card(say("Splits"), "third walk") { splits }
                altitudeCard
            }
            heartRateCard
            Tag.div.wide {
                ActionButton(
                    title: say("Delete this workout"), action: "/samples/delete",
                    values: ["id": sample.id.text, "then": "workouts"], look: .dangerous)
            }
        }
    }

    @HTML private var figures: Markup {
        let route = report.analysis.whole
        let hasMovingTime = route.movingTime > 0
        let time = hasMovingTime ? route.movingTime : sample.duration
        if report.distance > 0 {
            Figure(Localized.distance(report.distance, decimals: 2), say("Distance"))
        }
        Figure(time.stopwatch, hasMovingTime ? say("Moving time") : say("Time"))
        if report.distance > 0 {
            Figure(pace(seconds: time, meters: report.distance), say("Pace"))
        }
        if !report.analysis.marks.isEmpty {
            Figure("\(route.climb.fixed()) m", say("Climb"))
        }
        if let rate = report.heartRates.map(\.perMinute).mean {
            Figure("\(rate.fixed())/min", say("Heart rate"))
        }
        if let energy = sample.workout?.energy {
            Figure("\(energy.value(in: .kilocalorie).fixed()) kcal", say("Energy"))
        }
    }

    @HTML private var splits: Markup {
        DataTable(titles: [unit.symbol, say("Pace"), say("Climb")], rows: report.laps.map(cells))
        for ten in report.tenKilometers {
            let stretch = "\(ten.kilometers.lowerBound)–\(ten.kilometers.upperBound) km"
            Note(
                "\(stretch): \(ten.split.movingTime.stopwatch), \(unit.speedText(ten.split.speed))")
        }
    }

    private func cells(of lap: WorkoutReport.Lap) -> [String] {
        let split = lap.split
        return [
            lap.isWhole ? String(lap.number) : unit.length(split.distance).fixed(2),
            pace(seconds: split.movingTime, meters: split.distance),
            "\(split.climb.fixed()) m",
        ]
    }

    @HTML private var altitudeCard: Markup {
        let marks = thinned(report.analysis.marks.filter { $0.altitude != nil })
        if !marks.isEmpty {
            let series = Chart.Series(
                name: say("Altitude"), tint: "walk", values: marks.map(\.altitude))
            Card(series.name, "half walk") {
                Chart(
                    kind: .area, title: series.name, series: [series], labels: [unit.symbol],
                    positions: marks.map { unit.length($0.distance) }, unit: "m")
            }
        }
    }

    @HTML private var heartRateCard: Markup {
        let rates = thinned(report.heartRates)
        if !rates.isEmpty {
            let series = Chart.Series(
                name: say("Heart rate"), tint: "health", values: rates.map(\.perMinute))
            let minutes = rates.map { $0.date.timeIntervalSince(sample.start) / Seconds.perMinute }
            Card(series.name, "half health") {
                Chart(
                    kind: .area, title: series.name, series: [series], labels: ["min"],
                    positions: minutes, unit: "/min")
            }
        }
    }

    /// "11:54/km".
    private func pace(seconds: Double, meters: Double) -> String {
        "\((seconds / meters * unit.meters).stopwatch)/\(unit.symbol)"
    }

    private func thinned<Item>(_ items: [Item]) -> [Item] {
        let step = items.count / Self.chartPoints + 1
        return stride(from: 0, to: items.count, by: step).map { items[$0] }
    }
}
