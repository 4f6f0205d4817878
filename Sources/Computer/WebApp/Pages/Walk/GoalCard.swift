import HealthCore
import Reports
import Walk
import Wording

/// Today's distance against the goal, and the reward that it works toward.
struct GoalCard<Model: WalkProgress>: View {
    let model: Model

    var body: Markup {
        let report = model.report
        let day = report.day
        let goal = Localized.distance(day.goal)
        Card(say("Daily goal"), "half walk goal", more: "/walk") {
            Tag.div.split {
                Tag.div.dial {
                    Rings(
                        rings: [Rings.Ring(progress: day.progress, tint: "walk")],
                        label: say("\(Localized.distance(day.distance)) of \(goal)"))
                    Tag.b(day.progress.percentText)
                }
                Tag.div.figures {
                    Figure(day.total.distanceText, say("of \(goal)"))
                    Figure(
                        day.total.steps?.fixed() ?? noValue,
                        day.total.steps == 1 ? say("step") : say("steps"))
                    Figure(Localized.days(report.streak), say("streak"))
                }
            }
            notes(on: day, stride: report.history.stride)
            NextReward(report: report)
        }
    }

    @HTML private func notes(on day: WalkDay, stride: Stride?) -> Markup {
        if day.total.distance == nil {
            Note(
                say("Nothing for today yet. Pair your phone to keep Genki current."), link: "/phone"
            )
        } else if day.reachedGoal {
            Note(say("You reached your goal."))
        } else {
            Note(say("\(Localized.distance(day.goal - day.distance)) to go."))
        }
        if let typed = day.typedDistance {
            Note(
                say(
                    """
                    Typing added \(Localized.distance(typed)) to what was measured. \
                    That earns and unlocks nothing, \
                    since no device measured it.
                    """
                ))
        }
        if day.total.isEstimated, let stride, stride.basis == .usual {
            Note(
                say(
                    """
                    ≈ is your steps times a usual stride of \
                    \(environment.unit.strideText(stride.meters)). \
                    Your height would give a better one.
                    """
                ),
                link: "/health/height")
        }
    }
}

private struct NextReward: View {
    let report: WalkReport

    var body: Markup {
        Tag.a.link(to: "/walk#rewards")(["class": "next coins", "id": "next-reward"]) {
            if let ready = report.readyReward {
                Tag.span(say("\(ready.name) is ready for you."))
            }
            if let next = report.nextReward {
                Tag.span(say("\(Localized.coins(next.missingCoins)) to go for \(next.reward.name)"))
                Meter(progress: next.fraction, label: next.reward.name)
                if let expectation = next.localExpectation {
                    Tag.small(expectation)
                }
            } else if report.record.rewards.isEmpty {
                Tag.span(say("Promise yourself a reward to save for."))
            }
        }
    }
}

extension RewardProgress {
    var localExpectation: String? {
        expectedDay.map { say("Yours by \(Localized.date($0)), at this rate") }
    }
}
