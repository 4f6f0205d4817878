/// How a phone app's figure reached the store, as far as that bears on counting it.
package struct Delivery: Hashable, Sendable {
    /// The token that sent a summary. Only the same one can lower it later.
    package var sender: String?
    /// Whether a summary may lack a part of its period. It can then raise a total, and not lower it.
    package var mayBeCut = false
    /// Marks Health Connect's distances, which are of every kind of travel, and its workouts, which
    /// tell when that was not on foot.
    package var includesRides = false

    package init(sender: String? = nil, mayBeCut: Bool = false, includesRides: Bool = false) {
        self.sender = sender
        self.mayBeCut = mayBeCut
        self.includesRides = includesRides
    }

    /// True for all that no phone app sent.
    package var isPlain: Bool { self == Delivery() }
}
