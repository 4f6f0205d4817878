import HealthCore
import Walk
import Wording

struct WorkoutList: View {
    let workouts: [WorkoutEntry]

    var body: Markup {
        Tag.ul.rows {
            for workout in workouts {
                ListRow(workout.localTitle, workout.localCaption, link: workout.link) {
                    if let meters = workout.distance, meters > 0 {
                        Tag.b(Localized.distance(meters, decimals: 2))
                    }
                    Tag.small(Localized.duration(workout.sample.duration))
                }
            }
        }
    }
}

extension WorkoutEntry {
    var link: Link { "/workouts/\(id.text)" }

    var localTitle: String { localName ?? localActivity }

    /// What and when.
    var localCaption: String {
        let activity = localName == nil ? nil : localActivity
        return [activity, Localized.moment(sample.start)].compactMap(\.self).joined(
            separator: " · ")
    }

    private var localName: String? {
        guard givenName == nil, let town else { return givenName }
        return isOutOfTown ? say("Near \(town.localName)") : town.localName
    }

    private var localActivity: String { activity.localTitle }
}

extension Town {
    var localName: String {
        Environment.current.language == .japanese ? japaneseName ?? name : name
    }
}
