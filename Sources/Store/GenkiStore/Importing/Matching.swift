/// Pairs a file's samples with stored ones that start at the same moment.
///
/// Two are the same when their ends and values agree. Sources take no part in that, since people rename devices, but
/// where there is a choice a sample pairs with one of its own source.
enum Matching {
    /// Exports round to six digits, so values in different units or from different apps agree only this well.
    static let tolerance = 2e-5

    struct Candidate {
        /// Its place in the caller's list.
        var index: Int
        /// Samples of different families never match: summaries, and units that do not convert.
        var family: Int
        var source: Int
        var duration: Double
        /// In the type's unit.
        var value: Double
        /// Values of the same notation (unit and kind of file) must agree exactly.
        var notation: Int
        /// Among identical samples the lowest goes first, so that n in a file are always the same n in the store.
        var order: Int

        func isSame(as other: Candidate) -> Bool {
            guard family == other.family, duration == other.duration else { return false }
            return value == other.value
                || (notation != other.notation
                    && abs(value - other.value) <= tolerance * max(abs(value), abs(other.value)))
        }

        func precedes(_ other: Candidate, bySource: Bool) -> Bool {
            if bySource, source != other.source { return source < other.source }
            return (family, duration, value, order) < (
                other.family, other.duration, other.value, other.order
            )
        }
    }

    /// Reports each pair by its indices, and leaves the samples without a partner in the two lists.
    static func pair(
        _ incoming: inout [Candidate], with stored: inout [Candidate],
        _ paired: (Int, Int) throws -> Void
    )
        rethrows
    {
        for bySource in [true, false] where !incoming.isEmpty && !stored.isEmpty {
            incoming.sort { $0.precedes($1, bySource: bySource) }
            stored.sort { $0.precedes($1, bySource: bySource) }
            var (left, right) = (0, 0)
            while left < incoming.count, right < stored.count {
                if !bySource || incoming[left].source == stored[right].source,
                    incoming[left].isSame(as: stored[right])
                {
                    try paired(incoming[left].index, stored[right].index)
                    (incoming[left].index, stored[right].index) = (-1, -1)
                    (left, right) = (left + 1, right + 1)
                } else if incoming[left].precedes(stored[right], bySource: bySource) {
                    left += 1
                } else {
                    right += 1
                }
            }
            incoming.removeAll { $0.index < 0 }
            stored.removeAll { $0.index < 0 }
        }
    }
}
