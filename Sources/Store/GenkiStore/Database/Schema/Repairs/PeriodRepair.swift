import Foundation
import HealthCore
import ImportSupport

/// Gives totals their periods where one metric's raw samples made all of a payload's totals a
/// second long. Their spacing shows what they were.
struct PeriodRepair {
    private static let periods = [Seconds.perDay, Seconds.perHour, Seconds.perMinute]
    /// Fewer points than this could have their spacing by chance.
    private static let tellingCount = 3

    let transaction: Transaction

    func run() throws {
        for type in try transaction.storedTypes() where type.aggregation == .cumulative {
            let series = try transaction.lookups.series(of: type).ids(where: \.isSummary)
            let rows = try transaction.rows(of: type, where: "duration = 1 AND series IN \(series)")
            for ofOneImport in Dictionary(grouping: rows, by: \.firstBatch).values {
                guard let period = try period(of: ofOneImport) else { continue }
                for row in ofOneImport {
                    try transaction.repair(row, of: type) { row in
                        row.creationDelay -= period - row.duration
                        row.duration = period
                    }
                }
            }
        }
    }

    private func period(of rows: [SampleRow]) throws -> Double? {
        guard rows.count >= Self.tellingCount else { return nil }
        let calendar = try transaction.lookups.calendar()
        let times = rows.map { calendar.wallClock(at: Date(seconds: $0.start)).seconds }
        return Self.periods.first { period in
            times.allSatisfy { $0.remainder(dividingBy: period) == 0 }
        }
    }
}
