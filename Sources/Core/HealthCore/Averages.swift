extension Collection<Double> {
    package var sum: Double { reduce(0, +) }

    /// Nil where there are no numbers.
    package var mean: Double? {
        isEmpty ? nil : sum / Double(count)
    }
}
