import Foundation
import HealthCore

/// The one place that decides what a client sees and changes.
///
/// Every query reaches rows through `visibility(of:)` or `maySee(_:of:)`, and every write passes
/// `requireWriting(_:)` or `requireOwner(_:)`. The person may do everything.
extension Snapshot {
    package func allows(_ permission: Permission) throws -> Bool {
        guard client != nil else { return true }
        let grants = try grants()
        return grants.contains(permission) || grants.contains(permission.forEverything)
    }

    // MARK: - Reading

    /// Whether the reader may see a type's samples from every source.
    package func mayRead(_ type: SampleType) throws -> Bool {
        if try allows(.read(type)) { return true }
        // As in HealthKit, a correlation is read through its members' types.
        guard type.kind == .correlation else { return false }
        let memberPrefix =
            type == .bloodPressure
            ? "HKQuantityTypeIdentifierBloodPressure" : "HKQuantityTypeIdentifierDietary"
        return try grants().contains { !$0.writes && $0.subject.hasPrefix(memberPrefix) }
    }

    /// All of a type's series where the reader may read it, else only the reader's own.
    func visibleSeries(of type: StoredType) throws -> [StoredSeries] {
        let all = try lookups.series(of: type).all
        if try mayRead(type.sampleType) { return all }
        return all.filter { $0.series.client == client }
    }

    /// Nil also where the reader may see none of the type's series, so that nothing tells of them.
    func storedTypeIfVisible(_ type: SampleType) throws -> StoredType? {
        guard let stored = try storedType(type) else { return nil }
        return try visibleSeries(of: stored).isEmpty ? nil : stored
    }

    /// A condition on `sample` that holds for the rows which the reader may see.
    func visibility(of type: StoredType) throws -> SQL {
        if try mayRead(type.sampleType) { return .always }
        let ids = try visibleSeries(of: type).map(\.id)
        return "series IN \(SQL(ids: ids))"
    }

    func maySee(_ row: SampleRow, of type: StoredType) throws -> Bool {
        try mayRead(type.sampleType) || owns(row, of: type)
    }

    func maySeeRoute(of row: SampleRow, in type: StoredType) throws -> Bool {
        try allows(.readRoutes) || owns(row, of: type)
    }

    /// The live row with a UUID, if the reader may see it.
    func visibleLiveRow(withID id: UUID) throws -> TypedRow? {
        guard let found = try row(withID: id), found.row.isLive else { return nil }
        return try maySee(found.row, of: found.type) ? found : nil
    }

    // MARK: - Writing

    /// A client owns what it saved, and the person owns everything.
    func owns(_ row: SampleRow, of type: StoredType) throws -> Bool {
        try client == nil || series(of: row, in: type).client == client
    }

    /// The live row with a UUID, if the reader owns it.
    func ownLiveRow(withID id: UUID) throws -> TypedRow? {
        guard let found = try row(withID: id), found.row.isLive else { return nil }
        return try owns(found.row, of: found.type) ? found : nil
    }

    package func requireWriting(_ type: SampleType) throws {
        // A correlation's members are checked one by one.
        if type.kind == .correlation { return }
        guard try allows(.write(type)) else {
            throw HealthError(.notAuthorized, "\(client ?? "") may not write \(type.name).")
        }
    }

    /// For an export or another store's changes, which can rewrite and remove any sample.
    func requireWritingEverything() throws {
        guard try allows(.writeEverything) else {
            throw HealthError(
                .notAuthorized, "Importing this file needs permission to write every type.")
        }
    }

    /// - Parameter action: Completes "Only the person can …".
    package func requireOwner(_ action: String) throws {
        guard let client else { return }
        throw HealthError(.notAuthorized, "Only the person can \(action); \(client) is a client.")
    }

    private func grants() throws -> Set<Permission> {
        if let cachedGrants { return cachedGrants }
        var grants: Set<Permission> = []
        let select: SQL =
            "SELECT subject, writes FROM permission WHERE client = \(client) AND granted"
        try connection.forEach(select) { row in
            grants.insert(Permission(subject: row.text(0), writes: row.bool(1)))
        }
        cachedGrants = grants
        return grants
    }
}
