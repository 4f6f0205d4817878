/// Many associations, judged together so that asking more does not find more by chance.
package enum Scan {
    /// The places of those that pass the procedure of Benjamini and Hochberg (1995), surest first.
    package static func findings(among associations: [Association]) -> [Int] {
        let chances = associations.enumerated().compactMap { place, association in
            association.correlation.map { (place: place, chance: $0.chance) }
        }
        let ordered = chances.sorted { $0.chance < $1.chance }
        let lastToPass = ordered.indices.last { rank in
            ordered[rank].chance
                <= Confidence.falseAlarms * Double(rank + 1) / Double(ordered.count)
        }
        return lastToPass.map { ordered[...$0].map(\.place) } ?? []
    }
}
