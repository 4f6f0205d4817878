/// How a person felt, as they logged it.
package struct StateOfMind: Hashable, Sendable {
    package enum Kind: String, Sendable {
        case momentaryEmotion, dailyMood
    }

    /// Seven equal bands of the valence.
    package enum Pleasantness: String, CaseIterable, Sendable {
        case veryUnpleasant, unpleasant, slightlyUnpleasant, neutral
        case slightlyPleasant, pleasant, veryPleasant
    }

    package static let valences = -1.0...1.0

    package var kind: Kind
    /// From very unpleasant to very pleasant.
    package var valence: Double
    /// Words for the feeling, such as `calm`.
    package var labels: [String]
    /// What it was about, such as `work`.
    package var associations: [String]

    package init(kind: Kind, valence: Double, labels: [String], associations: [String]) {
        self.kind = kind
        self.valence = valence
        self.labels = labels
        self.associations = associations
    }

    package var pleasantness: Pleasantness { Pleasantness.allCases[band] }

    /// From 0, for very unpleasant.
    package var band: Int {
        let count = Pleasantness.allCases.count
        let share = (valence + 1) / 2
        return Int(share * Double(count), clampedTo: 0...count - 1)
    }

    /// Apps write different numbers of its digits.
    var roundedValence: Double {
        let steps = 1e6
        return (valence * steps).rounded() / steps
    }
}
