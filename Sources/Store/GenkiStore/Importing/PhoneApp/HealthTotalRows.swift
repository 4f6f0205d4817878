import HealthCore
import HealthJSON
import ImportSupport

/// The Health app's totals that this transaction's client has sent. `HealthTotal` has the rule.
struct HealthTotalRows {
    let transaction: Transaction

    /// Notes with each total whether its phone has sent all of the day's samples.
    func review(of type: StoredType, around starts: ClosedRange<Double>) throws {
        let table = try transaction.lookups.series(of: type)
        let byDay = Dictionary(grouping: try totals(of: type, touching: starts)) {
            $0.start..<$0.end
        }
        for (day, versions) in byDay {
            let sum = try sumIfAllWereSent(of: type, on: day)
            for total in versions {
                let conversion = try table.withID(total.seriesID).unit.flatMap {
                    type.unit?.conversion(to: $0)
                }
                try note(sum.flatMap { conversion?($0) }, with: total, of: type)
            }
        }
    }

    /// Removes the earlier totals that counted a deleted sample. Were they marked as deleted, the
    /// same figure could never come again.
    /// - Returns: The starts of their days.
    func withdraw(of type: StoredType, over sample: SampleRow) throws -> [Double] {
        let batch = try transaction.batch()
        let counting = try totals(of: type, touching: sample.start...sample.end).filter {
            HealthTotal.covers($0.start..<$0.end, start: sample.start, end: sample.end)
        }
        for total in counting where total.lastBatch < batch {
            try transaction.writer(for: type).remove(total)
            try transaction.removeDetail(of: total)
        }
        return counting.map(\.start)
    }

    private func totals(of type: StoredType, touching span: ClosedRange<Double>) throws
        -> [SampleRow]
    {
        let own = try transaction.lookups.series(of: type).ids {
            $0.delivery.isHealthTotal && $0.delivery.sender == transaction.client
        }
        return try transaction.rows(
            of: type, touching: span, where: "\(SampleRow.isLive) AND series IN \(own)")
    }

    /// In the type's unit. Nil where the day has a sample that this client has not sent.
    private func sumIfAllWereSent(of type: StoredType, on day: Range<Double>) throws -> Double? {
        let table = try transaction.lookups.series(of: type)
        let isSample: SQL = "\(SampleRow.isLive) AND series IN \(table.ids { !$0.isSummary })"
        let rows = try transaction.rows(
            of: type, touching: day.lowerBound...day.upperBound, where: isSample
        )
        .filter { HealthTotal.covers(day, start: $0.start, end: $0.end) }
        let provenance = try ImportProvenance(
            transaction.connection, type: type,
            starting: (rows.first?.start ?? day.lowerBound)...day.upperBound)
        var sum = 0.0
        for row in rows {
            guard try provenance.of(row).senders.contains(transaction.client ?? "") else {
                return nil
            }
            sum += try table.withID(row.seriesID).conversion?(row.value) ?? 0
        }
        return sum
    }

    private func note(_ sum: Double?, with total: SampleRow, of type: StoredType) throws {
        var detail = SampleDetail(json: try transaction.detailJSON(withID: total.detailID))
        guard detail.figures[HealthTotal.sumOfSamples] != sum else { return }
        detail.figures[HealthTotal.sumOfSamples] = sum
        var revised = total
        revised.detailID =
            try detail.json().map { try transaction.insertDetail(json: $0.text, route: nil) }
            ?? SampleRow.noID
        revised.generation += 1
        try transaction.writer(for: type).put(revised, replacing: total)
    }
}
