import Foundation
import HealthCore
import HealthJSON
import ImportSupport

/// Finds the members of a correlation or a workout: the live rows that the reader may see.
extension Snapshot {
    func memberRows(of row: SampleRow) throws -> [TypedRow] {
        let detail = SampleDetail(json: try detailJSON(withID: row.detailID))
        return try memberRows(detail.members)
    }

    func memberRows(_ members: [SampleReference]) throws -> [TypedRow] {
        try members.compactMap { member in
            guard let type = try storedType(member.type),
                let row = try row(for: member, of: type)
            else { return nil }
            return TypedRow(type: type, row: row)
        }
    }

    /// Also those that are deleted or hidden, and whoever the reader is.
    func memberRowsInAnyState(of row: SampleRow) throws -> [TypedRow] {
        let detail = SampleDetail(json: try detailJSON(withID: row.detailID))
        return try detail.members.compactMap(rowInAnyState)
    }

    func rowInAnyState(for member: SampleReference) throws -> TypedRow? {
        guard let type = try storedType(member.type) else { return nil }
        let candidates = try rows(of: type, startingAt: member.start.seconds)
        let row =
            candidates.first { $0.uuid(in: type) == member.id }
            ?? candidates.first { $0.value == member.value }
        return row.map { TypedRow(type: type, row: $0) }
    }

    /// A correlation is nothing but its members. The distance of an activity file, or of a walk
    /// that was typed in, is only its workout's.
    func takesMembersAlong(_ row: SampleRow, of type: StoredType) throws -> Bool {
        if type.sampleType.kind == .correlation { return true }
        let series = try series(of: row, in: type)
        if series.origin.isActivityFile { return true }
        let isGenkis = type.sampleType == .workout && series.source == .genki
        return try isGenkis && metadata(of: row)[MetadataKey.wasUserEntered]?.number == 1
    }

    private func row(for member: SampleReference, of type: StoredType) throws -> SampleRow? {
        let candidates = try rows(of: type, startingAt: member.start.seconds).filter { row in
            try row.isLive && (maySee(row, of: type) || owns(row, of: type))
        }
        if let id = member.id {
            if let named = candidates.first(where: { $0.uuid(in: type) == id }) { return named }
            // A higher sync version takes its place among members too.
            if let successor = try syncSuccessor(of: id) { return successor }
        }
        // A member that came through a file has another UUID than its correlation remembers.
        return try candidates.first { row in
            try row.value == member.value && series(of: row, in: type).origin != .saved
        }
    }
}
