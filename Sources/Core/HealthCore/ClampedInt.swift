extension Int {
    /// The whole part of a number, held within a range. NaN gives the lower bound.
    ///
    /// `Int(_:)` traps on NaN and past about 9e18, or 2e9 on a Watch, and a figure made from stored
    /// values may be either. Convert every such figure with this.
    package init(_ number: Double, clampedTo range: ClosedRange<Int>) {
        if number >= Double(range.upperBound) {
            self = range.upperBound
        } else if number > Double(range.lowerBound) {
            self = Int(number)
        } else {
            self = range.lowerBound
        }
    }
}
