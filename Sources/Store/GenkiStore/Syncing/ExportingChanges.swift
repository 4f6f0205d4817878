import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

extension Snapshot {
    /// Writes a changes file of all that happened after an anchor, some lines at a time.
    /// - Returns: The anchor for next time.
    package func exportChanges(since anchor: Anchor?, _ emit: @escaping ([UInt8]) throws -> Void)
        throws
        -> Anchor
    {
        try requireOwner("export changes")
        let next = try latestAnchor()
        let writer = LineWriter(in: .utc, emit: emit)
        try writer.write(changesHeader(anchor: next))
        let rows = RowLineWriter(self, to: writer)
        try forEachChangedRow(of: nil, matching: .all, since: anchor) { type, row in
            guard !row.isForgotten else { return true }
            try rows.write(row, of: type) {
                try LineTemplate(json: changeRecord(of: row, in: type), of: type.kind)
            }
            return true
        }
        try forEachDatedValue(afterBatch: anchor?.lastWholeBatch ?? 0) { version in
            if try !wasCleared(version) { try writer.write(version.changeRecord) }
        }
        try writer.write(["complete": true, "anchor": next.description])
        try writer.flush()
        return next
    }

    /// Whether it is the value of a characteristic that the person has since cleared.
    private func wasCleared(_ version: DatedValue) throws -> Bool {
        guard version.kind == DatedValue.Kind.characteristic, !version.value.isEmpty else {
            return false
        }
        return try currentValue(ofKind: version.kind, key: version.key)?.value == ""
    }

    private func changesHeader(anchor: Anchor) throws -> JSON {
        [
            "format": changeFileFormat,
            "version": ChangesFile.version,
            "anchor": anchor.description,
            "timeZone": try lookups.calendar().timeZone.name,
            "zoneChanges": try connection.json(.zoneChanges),
            "dateOfBirth": try characteristics()[.dateOfBirth],
        ]
    }
}
