import GenkiStore
import JSONText

extension Snapshot {
    /// What a person means by the words that they typed or chose.
    package func erasure(ofType typeName: String?, source: String?, in range: TypedRange) throws
        -> Erasure
    {
        let bounds = try range.bounds(in: self)
        return Erasure(
            type: try typeName.map(type(named:)), source: source, from: bounds.start, to: bounds.end
        )
    }
}

extension ErasureCounts: JSONRepresentable {
    package var json: JSON {
        [
            "erased": shown + hidden, "shown": shown, "hidden": hidden, "rings": rings,
            "copies": copies,
        ]
    }
}
