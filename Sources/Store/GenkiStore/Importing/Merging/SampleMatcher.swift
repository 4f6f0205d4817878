/// Pairs a file's samples with stored ones that start at the same moment.
///
/// Two are the same when their ends and values agree. Sources take no part in that, since people
/// rename devices. But where there is a choice, a sample pairs with one of its own source.
enum SampleMatcher {
    /// Exports round to six digits, so values in different units or from different apps agree only
    /// to this share.
    static let tolerance = 2e-5

    struct Candidate {
        /// Its place in the caller's list.
        let index: Int
        /// Samples of different families never match. Each kind of summary is a family apart,
        /// and so is each unit that does not convert.
        let family: Int
        let source: Int
        let duration: Double
        /// In the type's unit.
        let value: Double
        /// Stands for the unit and the kind of file. Values of one notation must agree exactly.
        let notation: Int
        /// Among identical samples the lowest goes first, so that n of them in a file are always
        /// the same n in the store.
        let order: Int
        /// Samples with different ones are different, however alike they look.
        var externalID: String?
        var isPaired = false

        func isSame(as other: Candidate) -> Bool {
            guard family == other.family, duration == other.duration else { return false }
            if value == other.value { return true }
            guard notation != other.notation else { return false }
            return abs(value - other.value) <= tolerance * max(abs(value), abs(other.value))
        }

        fileprivate func precedes(_ other: Candidate, bySource: Bool) -> Bool {
            if bySource, source != other.source { return source < other.source }
            if family != other.family { return family < other.family }
            if duration != other.duration { return duration < other.duration }
            if value != other.value { return value < other.value }
            return order < other.order
        }
    }

    /// Reports each pair by its indices, and leaves in the lists the samples that have no partner.
    static func pair(
        _ incoming: inout [Candidate], with stored: inout [Candidate],
        _ didPair: (_ incoming: Int, _ stored: Int) -> Void
    ) {
        var named = incoming.filter { $0.externalID != nil }
        if !named.isEmpty {
            incoming.removeAll { $0.externalID != nil }
            pair(named: &named, with: &stored, didPair)
        }
        pair(&incoming, with: &stored, bySource: true, didPair)
        pair(&incoming, with: &stored, bySource: false, didPair)
        incoming += named
    }

    /// A sample with an external identifier pairs with the one that has it, or with one that has
    /// none.
    private static func pair(
        named: inout [Candidate], with stored: inout [Candidate], _ didPair: (Int, Int) -> Void
    ) {
        for takesUnnamed in [false, true] {
            named.removeAll { sample in
                let wanted = takesUnnamed ? nil : sample.externalID
                let partner = stored.firstIndex { $0.externalID == wanted && sample.isSame(as: $0) }
                guard let partner else { return false }
                didPair(sample.index, stored.remove(at: partner).index)
                return true
            }
        }
    }

    /// Sorts both lists alike, and walks through them side by side.
    private static func pair(
        _ incoming: inout [Candidate], with stored: inout [Candidate], bySource: Bool,
        _ didPair: (Int, Int) -> Void
    ) {
        guard !incoming.isEmpty, !stored.isEmpty else { return }
        incoming.sort { $0.precedes($1, bySource: bySource) }
        stored.sort { $0.precedes($1, bySource: bySource) }
        var nextIncoming = 0
        var nextStored = 0
        while nextIncoming < incoming.count, nextStored < stored.count {
            let new = incoming[nextIncoming]
            let old = stored[nextStored]
            let sourcesAgree = !bySource || new.source == old.source
            if sourcesAgree, new.isSame(as: old) {
                didPair(new.index, old.index)
                incoming[nextIncoming].isPaired = true
                stored[nextStored].isPaired = true
                nextIncoming += 1
                nextStored += 1
            } else if new.precedes(old, bySource: bySource) {
                nextIncoming += 1
            } else {
                nextStored += 1
            }
        }
        incoming.removeAll { $0.isPaired }
        stored.removeAll { $0.isPaired }
    }
}
