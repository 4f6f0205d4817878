import Foundation
import HealthCore
import ImportSupport
import JSONText

/// What a page from Genki's own phone app did besides adding samples.
package struct SyncOutcome: Sendable {
    /// A moment of a day whose total from the Health app is now outdated.
    package struct OutdatedTotal: Hashable, Sendable {
        package let type: SampleType
        package let date: Date
    }

    package let greeting: JSON
    package fileprivate(set) var deleted = 0
    package fileprivate(set) var outdatedTotals: Set<OutdatedTotal> = []
}

extension ImportReport {
    /// A page that only keeps in touch makes no entry among the imports.
    init(ofEmpty page: SyncPage, findings: FileFindings) {
        self.init()
        format = findings.format
        skipped = findings.skipped
        warnings = findings.warnings
        sync = SyncOutcome(greeting: page.greeting)
    }
}

/// The end of a page's merge: its deletions, and what follows for the Health app's totals.
struct SyncPageMerge {
    private let transaction: Transaction
    private let totals: HealthTotalRows

    init(_ transaction: Transaction) {
        self.transaction = transaction
        totals = HealthTotalRows(transaction: transaction)
    }

    /// - Parameter starts: Those of the page's samples and totals, by the type's id.
    func finish(_ page: SyncPage, starts: [Int: ClosedRange<Double>]) throws -> SyncOutcome {
        var outcome = SyncOutcome(greeting: page.greeting)
        for found in try transaction.rows(withSyncedIDs: Set(page.deletedIDs))
        where try wasBroughtByClient(found.row) {
            try delete(found.row, of: found.type, noting: &outcome)
        }
        for type in try transaction.storedTypes() where type.aggregation == .cumulative {
            if let starts = starts[type.id] { try totals.review(of: type, around: starts) }
        }
        return outcome
    }

    /// A page that comes again reports the same days, since its first answer may have been lost.
    private func delete(_ row: SampleRow, of type: StoredType, noting outcome: inout SyncOutcome)
        throws
    {
        try transaction.requireWriting(type.sampleType)
        if try transaction.deleteUnlessGone(row.key, of: type) { outcome.deleted += 1 }
        guard type.aggregation == .cumulative else { return }
        for day in try totals.withdraw(of: type, over: row) + [row.start] {
            outcome.outdatedTotals.insert(.init(type: type.sampleType, date: Date(seconds: day)))
        }
    }

    /// It stays the phone's to delete after an export has had it too.
    private func wasBroughtByClient(_ row: SampleRow) throws -> Bool {
        try transaction.connection.exists(
            """
            SELECT 1 FROM import WHERE batch = \(row.firstBatch) AND client IS \
            \(transaction.client)
            """
        )
    }
}
