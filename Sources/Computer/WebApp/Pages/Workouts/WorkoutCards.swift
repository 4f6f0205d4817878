import HealthCore
import Reports
import Walk
import Wording

struct ZonesCard: View {
    let zones: HeartRateZones

    var body: Markup {
        Card(say("Heart-rate zones"), "half health") {
            Tag.ul.rows(["id": "zones"]) {
                for (index, zone) in zones.zones.enumerated() {
                    let title = say("Zone \(String(index + 1))")
                    ListRow(title, zone.limitsText) {
                        Tag.b(zone.duration.stopwatch)
                        Meter(progress: zone.duration / zones.totalTime, label: title)
                    }
                }
            }
            Note(basis)
        }
    }

    private var basis: String {
        switch zones.basis {
        case .device:
            say("The zones are those of your device.")
        case .age(let maximum):
            say("The zones assume a highest rate of \(maximum.fixed()), from your age.")
        case .assumed(let maximum):
            say(
                """
                The zones assume a highest rate of \(maximum.fixed()), \
                since your age is not known.
                """
            )
        }
    }
}

/// The fastest times on a workout's route, and its own. It is empty for a route that was done once.
struct SameRouteCard: View {
    private static let timesShown = 5

    let report: WorkoutReport

    var body: Markup {
        if let ownRank = report.rankOnRoute {
            let times = report.timesOnSameRoute
            Card(say("On the same route"), "half walk") {
                Tag.p(say("This is number \(ownRank.grouped) of \(times.count.grouped), by time."))
                Tag.ul.rows(["id": "same-route"]) {
                    for (rank, workout) in zip(1..., times)
                    where rank <= Self.timesShown || rank == ownRank {
                        row(for: workout, rank: rank, isOwn: rank == ownRank)
                    }
                }
            }
        }
    }

    private func row(for workout: WorkoutEntry, rank: Int, isOwn: Bool) -> some View {
        let title = "\(rank.grouped). \(Localized.date(of: workout.sample.start))"
        return ListRow(title, isOwn ? say("This workout") : nil, link: isOwn ? nil : workout.link) {
            Tag.b(workout.time.stopwatch)
            if let speed = workout.speed {
                Tag.small(Localized.speed(speed))
            }
        }
    }
}
