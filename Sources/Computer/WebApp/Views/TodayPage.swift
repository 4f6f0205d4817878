import Caffeine
import HealthCore
import Walk
import Wording

protocol TodayFacts {
    var hasData: Bool { get }
    var lastNight: Night? { get }
}

/// Its Walk and Caffeine cards take their models from the environment, so the page is not generic over those too.
struct TodayPage<Facts: TodayFacts>: View {
    let facts: Facts

    var body: Markup {
        Layout(title: say("Today"), section: .today) {
            Parts.heading(
                say("Today"),
                above: "\(Words.weekday(environment.today)), \(Words.date(environment.today))")
            if !facts.hasData {
                ImportCard(isFirst: true)
            } else {
                if let walk = environment.walk {
                    GoalCard(model: walk)
                    weekCard(walk.history)
                }
                if let caffeine = environment.caffeine {
                    CaffeineCard(model: caffeine, classes: "third", more: "/caffeine")
                }
                sleepCard
                if let walk = environment.walk { coinsCard(walk.record) }
                ImportCard()
            }
        }
    }

    @HTML private func weekCard(_ history: WalkHistory) -> Markup {
        let last =
            history.days.last.flatMap { $0.day < history.today - 6 ? $0.day : nil } ?? history.today
        let week = (last - 6...last).map { history[$0] }
        let counted = week.compactMap(\.total.steps)
        Parts.card(say("Steps"), "half steps", more: "/health/stepCount") {
            Parts.figure(
                counted.isEmpty
                    ? Words.none : (counted.reduce(0, +) / Double(counted.count)).fixed(),
                last == history.today
                    ? say("a day, over the past week")
                    : say("a day, in the week to \(Words.date(last))"))
            Chart(
                kind: .bars, title: say("Steps"),
                series: [
                    .init(
                        name: say("Steps"), tint: "steps",
                        values: week.map { $0.total.steps?.rounded() })
                ],
                labels: week.map { Words.weekday($0.day) },
                links: week.map { "/health/stepCount?range=day&on=\($0.day)" })
        }
    }

    @HTML private var sleepCard: Markup {
        Parts.card(say("Last night"), "third sleep", more: "/sleep") {
            if let night = facts.lastNight {
                Parts.figure(
                    Words.duration(night.asleep > 0 ? night.asleep : night.inBed),
                    night.asleep > 0 ? say("asleep") : say("in bed"))
                StageBar(night: night)
            } else {
                Parts.figure(Words.none, say("No sleep was recorded."))
            }
        }
    }

    @HTML private func coinsCard(_ record: WalkRecord) -> Markup {
        let balance = record.ledger.balance
        Parts.card(say("Coins"), "third coins", more: "/walk#rewards") {
            Parts.figure(balance.grouped, say("coins"))
            if let next = record.rewards.first(where: { $0.coins > balance }) {
                Parts.meter(next.progress(with: balance), label: next.name)
                Parts.note(say("\((next.coins - balance).grouped) to go for \(next.name)"))
            } else {
                Parts.note(
                    record.rewards.isEmpty
                        ? say("Promise yourself a reward to save for.")
                        : say("A reward is ready for you."))
            }
        }
    }
}

struct GoalCard<Model: WalkProgress>: View {
    let model: Model

    var body: Markup {
        let (history, day) = (model.history, model.history[model.history.today])
        let walked = day.total.distance ?? 0
        Parts.card(say("Daily goal"), "half walk goal", more: "/walk") {
            Tag.div.split {
                Tag.div.dial {
                    Parts.rings(
                        [(walked / day.goal, "walk")],
                        label: say("\(Words.distance(walked)) of \(Words.distance(day.goal))"))
                    Tag.b("\((walked / day.goal * 100).rounded(.down).fixed())%")
                }
                Tag.div {
                    Parts.figure(
                        (day.total.isEstimated ? "≈" : "") + Words.distance(day.total.distance),
                        say("of \(Words.distance(day.goal))"))
                    Parts.figure(day.total.steps?.fixed() ?? Words.none, say("steps"))
                    Parts.figure(Words.days(history.streak(on: day.day)), say("streak"))
                }
            }
            if day.total.distance == nil {
                Tag.p.note {
                    Tag.a.link(to: "/phone")(
                        say("Nothing for today yet. Pair your phone to keep Genki current."))
                }
            } else {
                Parts.note(
                    day.reachedGoal
                        ? say("You reached your goal.")
                        : say("\(Words.distance(day.goal - walked)) to go.")
                )
            }
        }
    }
}

/// A night's stages side by side.
struct StageBar: View {
    let night: Night

    static var stages: [(title: String, tint: String, time: (Night) -> Double)] {
        [
            (say("Deep"), "deep", \.deep), (say("Core"), "core", \.core),
            (say("REM"), "rem", \.rem),
            (say("Asleep"), "sleep", \.unspecified), (say("Awake"), "awake", \.awake),
        ]
    }

    var body: Markup {
        let shown = Self.stages.filter { $0.time(night) > 0 }
        if !shown.isEmpty {
            Tag.svg.stages.set("viewBox", "0 0 \(Int(night.asleep + night.awake) + 1) 1").set(
                "preserveAspectRatio", "none"
            ).set("aria-hidden", "true")() {
                for (index, stage) in shown.enumerated() {
                    Tag.rect.class(stage.tint).set(
                        "x", shown[..<index].reduce(0) { $0 + $1.time(night) }
                    ).set(
                        "width", stage.time(night)
                    ).set("height", 1)
                }
            }
            Tag.ul.legend {
                for stage in shown {
                    Tag.li.class(stage.tint)("\(stage.title) \(Words.duration(stage.time(night)))")
                }
            }
        }
    }
}
