/// Keeps a model from showing an older answer after a newer one, when its reads overlap.
package struct ReadOrder: Sendable {
    private var lastBegun = 0
    private var lastShown = 0

    package init() {}

    /// - Returns: The read's number, for `isNewest`.
    package mutating func begin() -> Int {
        lastBegun += 1
        return lastBegun
    }

    /// Whether a read that has just ended should be shown: no later one has ended before it.
    package mutating func isNewest(_ read: Int) -> Bool {
        guard read > lastShown else { return false }
        lastShown = read
        return true
    }
}
