import ImportSupport

/// An imported sample's UUID follows from its value. So two stores that imported one sample in
/// different units, each rounded its own way, gave it different UUIDs.
///
/// When they meet, both stores keep the copy with the lower tag, or neither where one was deleted.
extension Transaction {
    /// Retires the copies that lose to a row from another store.
    /// - Returns: The state that the row must take where it loses itself.
    func resolveCopiesInOtherUnits(
        of row: SampleRow, externalID: String?, among neighbours: [SampleRow], in type: StoredType
    ) throws -> SampleRow.State? {
        let copies = try neighbours.filter { other in
            guard try isCopy(other, of: row, in: type) else { return false }
            guard let externalID, let otherID = try self.externalID(at: other.key, of: type) else {
                return true
            }
            return externalID == otherID
        }
        let isDeleted = row.state == .deleted
        for copy in copies where !copy.state.isFinal {
            guard isDeleted || copy.tag > row.tag else { continue }
            try keepForUndo(copy, of: type)
            if isDeleted {
                try writer(for: type).mark(stripped(copy), as: .deleted)
            } else {
                try writer(for: type).mark(copy, as: .keptInOtherUnit)
            }
        }
        if copies.contains(where: { $0.state == .deleted }) { return .deleted }
        if copies.contains(where: { $0.tag < row.tag }) { return .keptInOtherUnit }
        return nil
    }

    private func isCopy(_ other: SampleRow, of row: SampleRow, in type: StoredType) throws -> Bool {
        guard other.duration == row.duration,
            // Identical samples of one file are all real.
            abs(other.tag - row.tag) > MatchableSeries.identicalSampleTagRange,
            // The other store has both rows, and knows them to be two samples.
            try other.firstBatch != batch(),
            !other.isForgotten
        else { return false }
        let table = try lookups.series(of: type)
        let otherSeries = MatchableSeries(try table.withID(other.seriesID))
        guard otherSeries.origin != .saved else { return false }
        let ownSeries = MatchableSeries(try table.withID(row.seriesID))
        let own = ownSeries.candidate(for: row)
        let rival = otherSeries.candidate(for: other)
        if ownSeries.isBlank { return ownSeries.blankRow(row, deletes: rival, of: otherSeries) }
        if otherSeries.isBlank { return otherSeries.blankRow(other, deletes: own, of: ownSeries) }
        return own.isSame(as: rival)
    }
}
