import Foundation
import HealthCore
import ImportSupport
import JSONText
import Wording

extension Snapshot {
    /// Writes a changes file of all that happened after an anchor, a line at a time.
    /// - Returns: The anchor for next time.
    package func exportChanges(since anchor: Anchor?, _ emit: (JSON) throws -> Void) throws
        -> Anchor
    {
        try requireOwner("export changes")
        let next = try latestAnchor()
        try emit(changesHeader(anchor: next))
        try forEachChangedRow(of: nil, matching: .all, since: anchor) { type, row in
            if !row.isForgotten { try emit(changeRecord(of: row, in: type)) }
            return true
        }
        try forEachDatedValue(afterBatch: anchor?.lastWholeBatch ?? 0) { version in
            if try !wasCleared(version) { try emit(version.changeRecord) }
        }
        try emit(["complete": true, "anchor": next.description])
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
