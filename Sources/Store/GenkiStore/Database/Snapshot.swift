import Foundation
import HealthCore
import Wording

/// The store as it is at one moment, as one client may see it. Every query is a method of this.
package class Snapshot {
    let catalog: Catalog
    /// Nil for the owner.
    let client: String?
    package let now: Date
    private let calendarOverride: HealthCalendar?
    /// Metadata repeats so much that parsing each text once pays.
    var metadataByID: [Int: Metadata] = [:]
    var grantsCache: Set<Permission>?

    init(_ catalog: Catalog, client: String?, calendar: HealthCalendar?, now: Date) throws {
        try catalog.refresh()
        self.catalog = catalog
        self.client = client
        self.now = now
        calendarOverride = calendar
    }

    package var connection: Connection { catalog.connection }

    package func calendar() throws -> HealthCalendar { try calendarOverride ?? catalog.calendar() }

    package func today() throws -> Day { try calendar().day(of: now) }

    func stored(_ type: SampleType) throws -> StoredType? { try catalog.types()[type] }

    func storedTypes() throws -> [StoredType] {
        try catalog.types().values.sorted { $0.id < $1.id }
    }

    /// Finds the type that a person means, also among those that only this store knows.
    package func type(named name: String) throws -> SampleType {
        let visible = try storedTypes().filter {
            try !$0.type.isKnown && !visibleSeries(of: $0).isEmpty
        }
        return try SampleType.named(name, orAmong: visible.map(\.type))
    }

    /// Lets a transaction write out the rows it has buffered.
    func willReadRows() throws {}
}
