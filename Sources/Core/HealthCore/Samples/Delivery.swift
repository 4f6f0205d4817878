/// How a figure reached the store, as far as that bears on counting it.
package struct Delivery: Hashable, Sendable {
    /// The kind of token that sent a sample, where that kind may not outrank or hide others' data.
    package enum Limit: String, Sendable {
        /// A phone's, which names its sources.
        case phone
        /// One for single types, whose samples rank as an app's.
        case app
    }

    /// Nil for what came from the person, or with the person's power.
    package var limit: Limit?
    /// Marks what stands for another store's sample that is gone, and so came with no value.
    package var isBlank = false
    /// The token that sent a summary. Only the same one can lower it later.
    package var sender: String?
    /// Whether a summary may lack a part of its period, so that it may not lower a total.
    package var mayBeCut = false
    /// Whether a record may be sent again after it has grown.
    package var mayGrow = false
    /// Whether a total of steps came in a file that had no distance.
    package var isStepsAlone = false
    /// Marks Health Connect's distances, which are of every kind of travel, and its workouts, which
    /// tell when that was not on foot.
    package var includesRides = false

    /// Marks the Health app's own total for a day, which includes what was typed in.
    package var isHealthTotal = false
    /// Marks a maker's own figure for a day or a night, which its own samples never exceed.
    package var isMakersTotal = false

    package init() {}

    /// True for all that no phone app or limited token sent.
    package var isPlain: Bool { self == Delivery() }
}
