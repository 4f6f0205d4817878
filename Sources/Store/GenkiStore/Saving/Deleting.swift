import Foundation
import HealthCore
import HealthJSON
import ImportSupport

extension HealthStore {
    /// Deletes samples, all or none. They stay deleted when a later import has them.
    ///
    /// A client can delete only what it saved. Deleting a correlation deletes its members.
    /// - Throws: ``/HealthCore/HealthError`` with the code `notFound` where an id names nothing
    ///   that may be deleted.
    public func delete(_ ids: [UUID]) async throws {
        try await write { try $0.delete(ids) }
    }

    /// Deletes the samples of a type that match a filter, and says how many they were.
    @discardableResult
    public func deleteSamples(of type: SampleType, matching filter: SampleFilter) async throws
        -> Int
    {
        try await write { try $0.deleteSamples(of: type, matching: filter) }
    }
}

extension Transaction {
    package func delete(_ ids: [UUID]) throws {
        let targets = try Set(ids).map(deletableRow)
        for target in targets { try deleteIfLive(target.row.key, of: target.type) }
    }

    package func deleteSamples(of type: SampleType, matching filter: SampleFilter) throws -> Int {
        try requireWriting(type)
        guard let type = try storedType(type) else { return 0 }
        var keys: [SampleRow.Key] = []
        try forEachRow(of: type, matching: filter) { row in
            if try owns(row, of: type) { keys.append(row.key) }
            return true
        }
        for key in keys { try deleteIfLive(key, of: type) }
        return keys.count
    }

    /// Takes a row out of use for good, with the members that are nothing without it.
    func retire(_ row: SampleRow, of type: StoredType, as state: SampleRow.State) throws {
        if try takesMembersAlong(row, of: type) {
            for member in try memberRows(of: row) where try owns(member.row, of: member.type) {
                try writer(for: member.type).mark(member.row, as: state)
            }
        }
        if state == .deleted { try eraseRoute(of: row) }
        try writer(for: type).mark(row, as: state)
    }

    private func deletableRow(withID id: UUID) throws -> TypedRow {
        guard let found = try ownLiveRow(withID: id) else {
            let restriction = client == nil ? "" : " that this client saved"
            throw HealthError(.notFound, "There is no sample \(id.text)\(restriction).")
        }
        try requireWriting(found.type.sampleType)
        return found
    }

    /// The row is read again, since it may just have gone as the member of another.
    private func deleteIfLive(_ key: SampleRow.Key, of type: StoredType) throws {
        guard let row = try row(of: type, at: key), row.isLive else { return }
        try retire(row, of: type, as: .deleted)
    }

    /// A correlation is nothing but its members, and an activity file's distance is only its
    /// workout's.
    private func takesMembersAlong(_ row: SampleRow, of type: StoredType) throws -> Bool {
        try type.sampleType.kind == .correlation || series(of: row, in: type).origin.isActivityFile
    }
}
