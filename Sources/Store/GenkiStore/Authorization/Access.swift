import HealthCore

/// The one place that decides what a client sees and changes.
///
/// Every query reaches rows through `visibleSeries(of:)`, and every write passes `requireWriting`.
extension Snapshot {
    /// All of a type's series where the reader may read it, else only the reader's own.
    func visibleSeries(of type: StoredType) throws -> [StoredSeries] {
        let all = try catalog.series(of: type).all
        return try mayRead(type.type) ? all : all.filter { $0.series.client == client }
    }

    /// A condition on `sample` that holds for the rows which the reader may see.
    func visibility(of type: StoredType) throws -> SQL {
        try mayRead(type.type) ? "1" : "series IN \(SQL(ids: visibleSeries(of: type).map(\.id)))"
    }

    func maySee(_ row: Row, of type: StoredType) throws -> Bool {
        try mayRead(type.type) || owns(row, of: type)
    }

    func owns(_ row: Row, of type: StoredType) throws -> Bool {
        try client == nil || catalog.series(of: type).series(row.series).series.client == client
    }

    package func mayRead(_ type: SampleType) throws -> Bool {
        if try allows(.read(type)) { return true }
        // As in HealthKit, a correlation is read through its members' types.
        guard type.kind == .correlation else { return false }
        let family =
            type == .bloodPressure
            ? "HKQuantityTypeIdentifierBloodPressure" : "HKQuantityTypeIdentifierDietary"
        return try grants().contains { !$0.writes && $0.subject.hasPrefix(family) }
    }

    package func allows(_ permission: Permission) throws -> Bool {
        guard client != nil else { return true }
        let grants = try grants()
        return grants.contains(permission)
            || grants.contains(permission.writes ? .writeEverything : .readEverything)
    }

    package func requireWriting(_ type: SampleType) throws {
        // A correlation's members are checked one by one.
        guard type.kind != .correlation, try !allows(.write(type)) else { return }
        throw HealthError(.notAuthorized, "\(client ?? "") may not write \(type.name).")
    }

    package func requireOwner(_ action: String) throws {
        if let client {
            throw HealthError(
                .notAuthorized, "Only the person can \(action); \(client) is a client.")
        }
    }

    private func grants() throws -> Set<Permission> {
        if let grantsCache { return grantsCache }
        let grants = try Set(
            connection.all(
                "SELECT subject, writes FROM permission WHERE client = \(client) AND granted"
            ) {
                Permission(subject: $0.text(0), writes: $0.bool(1))
            })
        grantsCache = grants
        return grants
    }
}
