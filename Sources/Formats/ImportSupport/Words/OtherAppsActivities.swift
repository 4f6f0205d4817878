import HealthCore

/// The activities that other apps' words and numbers stand for. The tables are in `Catalog/`.
extension WorkoutActivity {
    private static let byWord: [String: WorkoutActivity] = {
        let ownNames = all.map { (key: $0.name, value: $0) }
        let entries = ownNames + Array(Words.activities) + Array(Words.exerciseNames)
        return Dictionary(entries.map { ($0.key.folded, $0.value) }) { first, _ in first }
    }()
    private static let places = Words.places.map(\.folded)
    /// FIT's generic sport, fitness equipment and training.
    private static let vagueSports = [0, 4, 10]

    /// The activity that a whole name means, in any of the languages that Genki has words for. A
    /// word for the place, such as "Outdoor", may stand before or after it.
    package init?(everydayName name: String) {
        let word = name.trimmingPrefix("HKWorkoutActivityType").description.folded
        var candidates = [word]
        for place in Self.places {
            if word.hasPrefix(place) { candidates.append(String(word.dropFirst(place.count))) }
            if word.hasSuffix(place) { candidates.append(String(word.dropLast(place.count))) }
        }
        guard let known = candidates.lazy.compactMap({ Self.byWord[$0] }).first else { return nil }
        self = known
    }

    /// - Parameter exercise: Health Connect's number, or its name.
    package init?(healthConnect exercise: String) {
        if let number = Int(exercise) {
            guard let known = Words.exerciseNumbers[number] else { return nil }
            self = known
        } else {
            self.init(everydayName: String(exercise.trimmingPrefix("EXERCISE_TYPE_")))
        }
    }

    /// Nil where the two say nothing, or Genki does not know them.
    package init?(fitSport sport: Int, subSport: Int) {
        let hint = Self.vagueSports.contains(sport) ? Words.fitHints[subSport] : nil
        guard let known = Words.fitSubSports[subSport] ?? hint ?? Words.fitSports[sport] else {
            return nil
        }
        self = known
    }
}

extension KeyValuePairs<Int, WorkoutActivity> {
    fileprivate subscript(number: Int) -> WorkoutActivity? { first { $0.key == number }?.value }
}
