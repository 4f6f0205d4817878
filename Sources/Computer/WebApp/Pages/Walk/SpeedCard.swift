import HealthCore
import Walk
import Wording

/// The time for 10 km, the speed over the months, and the best efforts of one gait.
struct SpeedCard: View {
    private static let monthsShown = 120

    let speeds: SpeedHistory
    /// One of a card's widths.
    let width: String

    private var title: String {
        speeds.gait == .walking ? say("10 km, walking") : say("10 km, running")
    }

    var body: Markup {
        Card(title, "\(width) walk speed") {
            if let latest = speeds.latest, let fastest = speeds.fastest {
                Tag.div.figures {
                    figure(of: latest, called: say("latest"))
                    figure(of: fastest, called: say("best"))
                }
                if speeds.isProjected {
                    Note(
                        say(
                            "No route has reached 10 km yet, so ≈ is at the speed of a shorter one."
                        ))
                }
                chart
                Tag.ul.efforts(["aria-label": say("Best efforts")]) { bestEfforts }
            } else {
                Note(say("Routes come from workouts on a Watch, or from GPX, TCX and FIT files."))
            }
        }
    }

    private func figure(of effort: Effort, called name: String) -> Markup {
        let time = (speeds.isProjected ? "≈" : "") + effort.timeForTen.stopwatch
        return Tag.a.link(to: effort.link)() {
            Figure(time, "\(name) · \(Localized.speed(effort.speed))")
            Tag.small(Localized.date(effort.day))
        }
    }

    @HTML private var chart: Markup {
        let known = Dictionary(uniqueKeysWithValues: speeds.months.map { ($0.firstDay, $0.speed) })
        if known.count > 1, let first = known.keys.min(), let last = known.keys.max() {
            let newestFirst = sequence(first: last) { $0 > first ? ($0 - 1).firstOfMonth : nil }
            let months = newestFirst.prefix(Self.monthsShown).reversed()
            let unit = environment.unit
            let values = months.map { month in
                known[month].map { unit.length($0 * Seconds.perHour) }
            }
            Chart(
                kind: .line, title: say("Speed by month"),
                series: [Chart.Series(name: say("Speed"), tint: "walk", values: values)],
                labels: months.map(Localized.monthAndYear), unit: unit.speedLabel,
                spansGaps: true)
        }
    }

    @HTML private var bestEfforts: Markup {
        for distance in EffortDistance.allCases {
            if let best = speeds.best(over: distance) {
                Tag.li {
                    Tag.a.link(to: best.link)() {
                        Tag.b(best.seconds.stopwatch)
                        Tag.small(say("best \(distance.localTitle)"))
                    }
                }
            }
        }
    }
}

extension Effort {
    fileprivate var link: Link { "/workouts/\(workout.text)" }
}
