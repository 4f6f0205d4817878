import HealthCore
import Reports
import Wording

struct WorkoutsPage: View {
    /// Newest first.
    let page: SamplePage

    var body: Markup {
        Layout(title: say("Workouts"), section: .health) {
            Heading(say("Workouts"), back: MenuSection.health.back)
            Tag.section(["class": "card wide walk"]) {
                if page.samples.isEmpty {
                    Note(
                        say("Routes come from workouts on a Watch, or from GPX, TCX and FIT files.")
                    )
                }
                WorkoutList(workouts: page.samples)
                if let cursor = page.nextCursor {
                    LinkButton(title: say("Earlier"), link: "/workouts?before=\(cursor.text)")
                }
            }
        }
    }
}

struct WorkoutList: View {
    let workouts: [Sample]

    var body: Markup {
        Tag.ul.rows {
            for sample in workouts {
                ListRow(
                    say(name: sample.valueText), Localized.moment(sample.start),
                    link: "/workouts/\(sample.id.text)"
                ) {
                    if let meters = sample.workout?.distance?.value(in: .meter), meters > 0 {
                        Tag.b(Localized.distance(meters, decimals: 2))
                    }
                    Tag.small(Localized.duration(sample.duration))
                }
            }
        }
    }
}
