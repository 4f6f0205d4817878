import Foundation
import HealthCore
import ImportSupport

/// The one place that decides what a client sees and changes.
///
/// Every query reaches rows through `visibility(of:)` or `maySee(_:of:)`. Every write passes one of
/// the `require` methods, and every new sample passes `admitting(_:)`. The person may do
/// everything.
extension Snapshot {
    package func allows(_ permission: Permission) throws -> Bool {
        guard client != nil else { return true }
        let grants = try grants()
        return grants.contains(permission) || grants.contains(permission.forEverything)
            || (permission.writes && permission != .writeEverything && grants.contains(.actAsPhone))
    }

    /// The same moment of the store, for a reader that has only these permissions and no samples
    /// of its own.
    package func limited(to permissions: Set<Permission>) throws -> Snapshot {
        try requireOwner("lend permissions")
        // No client can have an empty name.
        let limited = try Snapshot(lookups, client: "", calendar: calendar(), now: now)
        limited.cachedGrants = permissions
        return limited
    }

    /// What keeps a token's samples in their place. Nil for the person, for a key that may write
    /// everything, and for a program that uses the library, which follows HealthKit's rules.
    func limit() throws -> Delivery.Limit? {
        guard let client, try !allows(.writeEverything) else { return nil }
        if try grants().contains(.actAsPhone) { return .phone }
        let isToken = try clientIsToken ?? hasToken(named: client)
        clientIsToken = isToken
        return isToken ? .app : nil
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
        guard try seesOwnSamples() else { return [] }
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
        try mayRead(type.sampleType) || (owns(row, of: type) && seesOwnSamples())
    }

    func maySeeRoute(of row: SampleRow, in type: StoredType) throws -> Bool {
        try allows(.readRoutes) || owns(row, of: type)
    }

    /// The live row with a UUID, if the reader may see it.
    func visibleLiveRow(withID id: UUID) throws -> TypedRow? {
        guard let found = try row(withID: id), found.row.isLive else { return nil }
        return try maySee(found.row, of: found.type) ? found : nil
    }

    /// What a phone sends is the person's whole life, so its token cannot have that back.
    private func seesOwnSamples() throws -> Bool {
        try !grants().contains(.actAsPhone)
    }

    // MARK: - Writing

    /// A series as it is stored when this client brings it, whatever it claims.
    func admitting(_ claimed: Series) throws -> Series {
        guard let client else { return claimed }
        var series = claimed
        if claimed.origin == .saved {
            series.client = client
            series.source = Source(client, version: claimed.source.version)
        }
        guard let limit = try limit() else { return series }
        series.client = client
        series.delivery.limit = limit
        series.delivery.sender = claimed.isSummary ? client : nil
        if limit == .app, series.source.name != client {
            // The file's sources stay apart, since samples of one source add up where they overlap.
            let name = claimed.source == .genki ? client : "\(claimed.source.name) via \(client)"
            series.source = Source(name, version: claimed.source.version)
        }
        return series
    }

    /// For a request that would write, before its body is taken.
    package func requireWritingSomething() throws {
        guard let client, try !grants().contains(where: \.writes) else { return }
        throw HealthError(.notAuthorized, "\(client) may not write anything.")
    }

    /// A client owns what it saved, and the person owns everything.
    func owns(_ row: SampleRow, of type: StoredType) throws -> Bool {
        try client == nil || series(of: row, in: type).client == client
    }

    /// The live row with a UUID, if the reader owns it.
    func ownLiveRow(withID id: UUID) throws -> TypedRow? {
        guard let found = try row(withID: id), found.row.isLive else { return nil }
        let isOwn =
            try owns(found.row, of: found.type)
            || phoneSentBeforeItWasLimited(found.row, of: found.type)
        return isOwn ? found : nil
    }

    /// A token that was narrowed keeps what it sent, though those series do not name it.
    func phoneSentBeforeItWasLimited(_ row: SampleRow, of type: StoredType) throws -> Bool {
        guard try series(of: row, in: type).origin == .phone, try grants().contains(.actAsPhone)
        else { return false }
        return try connection.exists(
            "SELECT 1 FROM import WHERE batch = \(row.firstBatch) AND client = \(client)")
    }

    package func requireWriting(_ type: SampleType) throws {
        // A correlation's members are checked one by one.
        if type.kind == .correlation { return try requireWritingSomething() }
        guard try allows(.write(type)) else {
            throw HealthError(.notAuthorized, "\(client ?? "") may not write \(type.name).")
        }
    }

    /// For an export or another store's changes, which can rewrite and remove any sample.
    func requireWritingEverything() throws {
        if let refusal = try refusalOfHistories() { throw refusal }
    }

    /// What `requireWritingEverything()` would throw, so that such a file need not be read first.
    package func refusalOfHistories() throws -> HealthError? {
        guard try !allows(.writeEverything) else { return nil }
        return HealthError(
            .notAuthorized,
            """
            An export or a file of changes can rewrite any sample, so importing it needs \
            permission to write everything.
            """)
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
