import ImportSupport

/// A file's sample and a stored row that start at the same moment.
struct SamplePair {
    let sample: PackedSample
    let sampleSeries: MatchableSeries
    let row: SampleRow
    let rowSeries: MatchableSeries
    /// Whether yet another sample or row starts then.
    let sharesItsStart: Bool

    var isSameSample: Bool {
        let incoming = sampleSeries.candidate(for: sample)
        return incoming.isSame(as: rowSeries.candidate(for: row))
    }

    /// False where either does not say when it was made, since that moment is then NaN.
    var sampleWasMadeEarlier: Bool {
        sample.created < row.end + row.creationDelay
    }
}
