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

    private func row(for member: SampleReference, of type: StoredType) throws -> SampleRow? {
        let candidates = try rows(of: type, startingAt: member.start.seconds).filter { row in
            try row.isLive && maySee(row, of: type)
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
