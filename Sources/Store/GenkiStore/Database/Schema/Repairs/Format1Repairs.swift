import Foundation
import HealthCore

/// Mends what format 1 stored wrongly, as far as its rows tell what is right.
///
/// It runs after all migrations' scripts, and so works through the store's ordinary code. Rules
/// that apply when counting need no repair here, only new daily tallies.
enum Format1Repairs {
    static let format = 1

    static func run(on connection: Connection) throws {
        try RenamedTypesRepair(connection: connection).run()
        let transaction = try Transaction(
            LookupTables(connection), client: nil, calendar: nil, now: Date())
        try PeriodRepair(transaction: transaction).run()
        try DeliveryRepair(transaction).run()
        try transaction.addEventsBehindTotals()
        try WorkoutRepair(transaction: transaction).run()
        try transaction.addMissingRouteDigests()
        try DuplicateWorkouts(transaction).resolve()
        try transaction.hideOutgrownEvents()
        // Walk then takes back the coins that a wrong figure earned.
        try transaction.noteRecount()
        transaction.needsAllDaysRebuilt = true
        try transaction.updateDerivedTables()
    }
}

extension Transaction {
    /// Changes a row as a new generation, so that other stores learn of it.
    func repair(_ row: SampleRow, of type: StoredType, _ change: (inout SampleRow) throws -> Void)
        throws
    {
        guard !row.isForgotten else { return }
        var repaired = row
        try change(&repaired)
        repaired.generation += 1
        try writer(for: type).put(repaired, replacing: row)
    }
}
