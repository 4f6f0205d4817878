import HealthCore

extension Double {
    /// The number that a text spells, unless that is infinity or "nan".
    init?(finite text: String) {
        guard let number = Double(text), number.isFinite else { return nil }
        self = number
    }

    /// Nil for the -1 that Core Location writes where it does not know a speed or an accuracy.
    var unlessNegative: Double? { self < 0 ? nil : self }
}

extension [Double] {
    /// The sum; nil where there is nothing to add.
    var total: Double? { isEmpty ? nil : sum }
}
