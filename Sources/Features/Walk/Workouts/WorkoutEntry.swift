import Foundation
import HealthCore
import Wording

/// A workout as lists show it.
package struct WorkoutEntry: Sendable {
    /// The metadata in which an activity file's name for its workout is kept.
    private static let fileNameKey = "Name"
    /// What Garmin's handheld devices call every track.
    private static let deviceLabels = ["active log", "current track"]
    private static let townRadius = 12 * Meters.perKilometer

    /// Without events, parts or members, since thousands are kept.
    package let sample: Sample
    package let activity: WorkoutActivity
    /// Metres. The device's own figure goes before the route's.
    package let distance: Double?
    package let note: WorkoutNote
    /// The person's name for it, else its file's. Without one it is called after its town.
    package let givenName: String?
    /// The nearest to its start.
    package let town: Town?
    package let digest: RouteDigest?
    let shape: RouteShape?
    /// All its words in lower case, as UTF-8.
    let searchedText: [UInt8]

    package init(
        _ sample: Sample, note: WorkoutNote = WorkoutNote(), digest: RouteDigest? = nil,
        town: Town? = nil
    ) {
        self.sample = sample.withoutWorkoutDetails
        self.note = note
        self.digest = digest
        self.town = town
        activity = sample.workout?.activity ?? .other
        distance = sample.workout?.distance?.value(in: .meter) ?? digest?.distance
        givenName = note.name.isEmpty ? Self.fileName(of: sample) : note.name
        shape = digest.flatMap(RouteShape.init)
        let words = [
            givenName, note.text, town?.name, town?.plainName, town?.japaneseName,
            activity.name.spelledOut, sample.source.name,
        ]
        searchedText = Array(words.compactMap(\.self).joined(separator: "\n").lowercased().utf8)
    }

    package var id: UUID { sample.id }
    package var name: String? {
        givenName ?? town.map { isOutOfTown ? "Near \($0.name)" : $0.name }
    }

    package var isOutOfTown: Bool {
        guard let town, let start = digest?.start else { return false }
        return !start.isWithin(Self.townRadius, of: town.position)
    }

    /// The route's moving time, where it has one.
    package var time: TimeInterval {
        guard let movingTime = digest?.movingTime, movingTime > 0 else { return sample.duration }
        return movingTime
    }

    /// Metres a second.
    package var speed: Double? {
        guard let distance, distance > 0, time > 0 else { return nil }
        return distance / time
    }

    /// This workout and the others of its gait or activity on the same route, fastest first.
    package func timesOnSameRoute(among workouts: [WorkoutEntry]) -> [WorkoutEntry] {
        guard let shape else { return [] }
        let gait = Gait(activity)
        let same = workouts.filter { other in
            let isAlike = gait == nil ? other.activity == activity : Gait(other.activity) == gait
            return isAlike && other.shape?.isSameRoute(as: shape) == true
        }
        return same.sorted { $0.time < $1.time }
    }

    /// Devices name a route after its date, as "Route 2024-05-01 8:00am", which tells nothing new.
    private static func fileName(of sample: Sample) -> String? {
        guard let name = sample.metadata[fileNameKey]?.description else { return nil }
        let rest = name.trimmingPrefix("Route ")
        let yearLength = 4
        let startsWithDate =
            rest.prefix(while: \.isNumber).count >= yearLength
            && rest.count(where: \.isLetter) <= "UTC".count
        let isLabel = deviceLabels.contains(where: name.lowercased().hasPrefix)
        return startsWithDate || isLabel || name.folded.isEmpty ? nil : name
    }
}

extension Sample {
    fileprivate var withoutWorkoutDetails: Sample {
        guard var workout else { return self }
        workout.events = []
        workout.parts = []
        workout.statistics = []
        workout.zoneGroups = []
        var sample = self
        sample.content = .workout(workout)
        sample.detail = SampleDetail()
        sample.metadata = wasUserEntered ? [MetadataKey.wasUserEntered: true] : [:]
        return sample
    }
}
