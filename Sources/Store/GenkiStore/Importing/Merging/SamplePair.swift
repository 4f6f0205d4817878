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

    /// A blank row has no value, but its tag follows from the value that it had.
    func sampleFitsBlankRow(externalID: ExternalID?) -> Bool {
        guard sample.duration == row.duration else { return false }
        let tagOffset = row.tag - sampleSeries.derivedTag(for: sample, externalID: externalID)
        if (0..<MatchableSeries.identicalSampleTagRange).contains(tagOffset) { return true }
        return rowSeries.blankRow(
            row, deletes: sampleSeries.candidate(for: sample), of: sampleSeries)
    }

    var haveOneSender: Bool { sampleSeries.senderHash == rowSeries.senderHash }

    var sampleIsTrustedMore: Bool { sampleSeries.trust > rowSeries.trust }

    /// A phone's payload still tells more than the person's own table.
    var sampleOutranksRow: Bool {
        let isAsTelling = sampleSeries.origin.precedence >= rowSeries.origin.precedence
        return sampleIsTrustedMore && (isAsTelling || rowSeries.trust == Series.trustInApps)
    }

    var sampleMayReviseRow: Bool { !sampleSeries.isLimited || haveOneSender || sampleIsTrustedMore }

    /// False where either does not say when it was made, since that moment is then NaN.
    var sampleWasMadeEarlier: Bool {
        sample.created < row.end + row.creationDelay
    }
}
