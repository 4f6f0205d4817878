import Foundation
import HealthCore
import Reports
import Walk
import Wording

struct WorkoutPage: View {
    /// About as many points as a chart can show.
    private static let chartPoints = 300

    let report: WorkoutReport

    private var sample: Sample { report.sample }
    private var unit: HealthUnit { report.unit }

    var body: Markup {
        let entry = report.entry
        Layout(title: entry.localTitle, section: .walk) {
            Heading(
                entry.localTitle, above: "\(entry.localCaption) · \(sample.source.name)",
                back: Heading.Back(link: "/workouts", title: say("Workouts")))
            Card(say("Summary"), "wide walk") {
                Tag.div.figures { figures }
                Note(
                    say("Everything of this day"),
                    link: environment.calendar.day(of: sample.start).link)
                note
            }
            if report.analysis.marks.count > 1 {
                Card(say("Route"), "most walk") {
                    RouteMap(kind: .one, lines: "/workouts/\(sample.id.text)/route")
                    Note(say("Download GPX"), link: "/workouts/\(sample.id.text)/gpx")
                }
                Card(say("Splits"), "third walk") { splits }
            }
            heartRateCard
            if let zones = report.zones {
                ZonesCard(zones: zones)
            }
            altitudeCard
            SameRouteCard(report: report)
            Tag.div.wide {
                ActionButton(
                    title: say("Delete this workout"), action: "/samples/delete",
                    values: ["id": sample.id.text, "then": "workouts"], look: .dangerous)
            }
        }
    }

    @HTML private var note: Markup {
        let note = report.entry.note
        if !note.text.isEmpty {
            Tag.p.written(note.text)
        }
        Disclosure(say("Name and note")) {
            PostForm("/workouts/\(sample.id.text)/note", submit: say("Save")) {
                InputField(title: say("Name"), name: "name", value: note.name, isRequired: false)
                TextArea(title: say("Note"), name: "note", value: note.text)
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
            Figure(Localized.pace(meters: report.distance, in: time), say("Pace"))
        }
        if !report.analysis.marks.isEmpty {
            Figure(unit.climbText(route.climb), say("Climb"))
        }
        if let rate = report.heartRates.map(\.perMinute).mean {
            Figure(say("\(rate.fixed())/min"), say("Heart rate"))
        }
        if let energy = sample.workout?.energy {
            Figure("\(energy.value(in: .kilocalorie).fixed()) kcal", say("Energy"))
        }
    }

    @HTML private var splits: Markup {
        let pulse = report.heartRates.isEmpty ? [] : [say("Pulse")]
        DataTable(
            titles: [unit.symbol, say("Pace"), say("Climb")] + pulse, rows: report.laps.map(cells))
        for ten in report.tenKilometers {
            let stretch = "\(ten.kilometers.lowerBound)–\(ten.kilometers.upperBound) km"
            Note(
                "\(stretch): \(ten.split.movingTime.stopwatch), \(unit.speedText(ten.split.speed))")
        }
    }

    private func cells(of lap: WorkoutReport.Lap) -> [String] {
        let split = lap.split
        let pulse = report.heartRates.isEmpty ? [] : [lap.heartRate?.fixed() ?? noValue]
        return [
            lap.isWhole ? String(lap.number) : unit.length(split.distance).fixed(2),
            Localized.pace(meters: split.distance, in: split.movingTime),
            unit.climbText(split.climb),
        ] + pulse
    }

    @HTML private var altitudeCard: Markup {
        let marks = report.analysis.marks.filter { $0.altitude != nil }.thinned(
            to: Self.chartPoints)
        if !marks.isEmpty {
            let series = Chart.Series(
                name: say("Altitude"), tint: "walk",
                values: marks.map { $0.altitude.map(unit.forHeights.length) })
            Card(series.name, "half walk") {
                Chart(
                    kind: .area, title: series.name, series: [series], labels: [unit.symbol],
                    positions: marks.map { unit.length($0.distance) }, unit: unit.forHeights.symbol)
            }
        }
    }

    @HTML private var heartRateCard: Markup {
        let rates = report.heartRates.thinned(to: Self.chartPoints)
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
}
