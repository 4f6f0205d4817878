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

    /// Deletes what the client owns under another system's name for it, and says how many went.
    package func deleteSamples(of type: SampleType, externalID: String) throws -> Int {
        try requireWriting(type)
        guard let type = try storedType(type) else { return 0 }
        let rows = try ownRows(withExternalID: externalID, of: type).filter(\.isLive)
        for row in rows { try deleteIfLive(row.key, of: type) }
        return rows.count
    }

    /// Also a record that is hidden behind another of the same workout, which stays.
    /// - Returns: False where it was deleted or undone before.
    func deleteUnlessGone(_ key: SampleRow.Key, of type: StoredType) throws -> Bool {
        guard let row = try row(of: type, at: key), row.isLive || row.state == .duplicate else {
            return false
        }
        try retire(row, of: type, as: .deleted)
        return true
    }

    /// Takes a row out of use for good, with the members that are nothing without it.
    func retire(_ row: SampleRow, of type: StoredType, as state: SampleRow.State) throws {
        if try takesMembersAlong(row, of: type) {
            for member in try memberRows(of: row) where try owns(member.row, of: member.type) {
                try retireAlone(member.row, of: member.type, as: state)
            }
        }
        try retireAlone(row, of: type, as: state)
    }

    /// A row with only what keeps its sample out of later imports: time, value and source.
    func stripped(_ row: SampleRow) throws -> SampleRow {
        var stripped = row
        stripped.metadataID = try metadataID(for: metadata(of: row).syncEntries)
        stripped.detailID = SampleRow.noID
        stripped.creationDelay = .nan
        return stripped
    }

    private func retireAlone(_ row: SampleRow, of type: StoredType, as state: SampleRow.State)
        throws
    {
        guard state == .deleted else { return try writer(for: type).mark(row, as: state) }
        try writer(for: type).mark(stripped(row), as: state)
        try removeDetail(of: row)
        if type.sampleType == .workout { try removeNote(on: row, of: type) }
    }

    /// Other records of a deleted workout have its route and figures too.
    private func deleteDuplicates(of workout: SampleRow, in type: StoredType) throws {
        let isDuplicate: SQL = "state = \(SampleRow.State.duplicate.rawValue)"
        for row in try rows(of: type, touching: workout.start...workout.end, where: isDuplicate) {
            guard try owns(row, of: type), try !repeatsLiveWorkout(row, of: type) else { continue }
            try retire(row, of: type, as: .deleted)
        }
    }

    private func deleteEarlierVersions(of record: SampleRow, in type: StoredType) throws {
        for version in try RecordVersions(self).earlierVersions(of: record, in: type)
        where try owns(version.row, of: version.type) {
            try retire(version.row, of: version.type, as: .deleted)
        }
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
        if type.sampleType.kind == .record { try deleteEarlierVersions(of: row, in: type) }
        try retire(row, of: type, as: .deleted)
        if type.sampleType == .workout { try deleteDuplicates(of: row, in: type) }
    }
}
