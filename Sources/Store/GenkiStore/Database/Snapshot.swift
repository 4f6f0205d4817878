import Foundation
import HealthCore
import ImportSupport
import Wording

/// The store as it is at one moment, as one client may see it. Every query is a method of this.
package class Snapshot {
    let lookups: LookupTables
    /// Nil where the reader is the person.
    let client: String?
    package let now: Date
    private let calendarOverride: HealthCalendar?
    /// By id. Metadata repeats so much that parsing each text once pays.
    var cachedMetadata: [Int: Metadata] = [:]
    /// By the type's id: whether any of its rows has an external identifier.
    var cachedUseOfExternalIDs: [Int: Bool] = [:]
    var cachedGrants: Set<Permission>?
    var clientIsToken: Bool?

    init(_ lookups: LookupTables, client: String?, calendar: HealthCalendar?, now: Date) throws {
        try lookups.clearCachesIfStale()
        self.lookups = lookups
        self.client = client
        self.now = now
        calendarOverride = calendar
    }

    var connection: Connection { lookups.connection }

    /// The calendar that the reader counts days in, which need not be the store's.
    package func calendar() throws -> HealthCalendar {
        try calendarOverride ?? lookups.calendar()
    }

    package func today() throws -> Day {
        try calendar().day(of: now)
    }

    /// Finds the type that a person means, also among those that only this store knows.
    package func type(named name: String) throws -> SampleType {
        let unlisted = try storedTypes().filter { type in
            try !type.sampleType.isKnown && !visibleSeries(of: type).isEmpty
        }
        return try SampleType.named(name, orAmong: unlisted.map(\.sampleType))
    }

    /// Nil where the store has never had a sample of the type.
    func storedType(_ type: SampleType) throws -> StoredType? {
        try lookups.types()[type]
    }

    func storedTypes() throws -> [StoredType] {
        try lookups.types().values.sorted { $0.id < $1.id }
    }

    /// A row's source, device, unit and origin.
    func series(of row: SampleRow, in type: StoredType) throws -> Series {
        try lookups.series(of: type).withID(row.seriesID).series
    }

    /// Call before reading the table `sample`. A transaction then writes the rows it has buffered.
    func flushPendingRows() throws {}
}
