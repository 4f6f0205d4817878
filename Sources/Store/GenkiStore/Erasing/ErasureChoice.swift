import Foundation
import HealthCore
import ImportSupport
import Wording

/// The rows that an erasure means. Counting and erasing both ask here, so they agree.
struct ErasureChoice {
    private static let pageSize = 8192
    private static let goneStates: [SampleRow.State] = [
        .deleted, .replaced, .undone, .droppedElsewhere,
    ]

    private let erasure: Erasure
    private let snapshot: Snapshot

    init(_ erasure: Erasure, in snapshot: Snapshot) throws {
        try snapshot.requireOwner("erase")
        var erasure = erasure
        // A misspelt source must not look like a source that is gone.
        let known = try snapshot.connection.all("SELECT DISTINCT source FROM series") { $0.text(0) }
        erasure.source = try erasure.source?.source(among: known)
        self.erasure = erasure
        self.snapshot = snapshot
    }

    func counts() throws -> ErasureCounts {
        var counts = ErasureCounts()
        try forEachRow { chosen in
            if chosen.row.isLive {
                counts.shown += 1
            } else {
                counts.hidden += 1
            }
        }
        let selectRings: SQL = "SELECT count(DISTINCT key) FROM fact WHERE \(try rings())"
        counts.rings = try snapshot.connection.first(selectRings) { $0.integer(0) } ?? 0
        return counts
    }

    /// Visits each row once. `body` may remove it.
    func forEachRow(_ body: (TypedRow) throws -> Void) throws {
        for dependent in try dependents() { try body(dependent) }
        for type in try snapshot.storedTypes() where isChosen(type) {
            try snapshot.forEachPage(of: type, where: condition(on: type), size: Self.pageSize) {
                for row in $0 { try body(TypedRow(type: type, row: row)) }
            }
        }
    }

    /// A condition on one type's rows, or on their earlier versions.
    func condition(on type: StoredType) throws -> SQL {
        guard isChosen(type) else { return .never }
        guard !erasure.isOnlyWhatIsGone else {
            return "state IN \(SQL(ids: Self.goneStates.map(\.rawValue)))"
        }
        var conditions: [SQL] = []
        if type.sampleType.kind == .record, erasure.from != nil || erasure.to != nil {
            conditions.append("start != \(ClinicalRecord.startOfUndated.seconds)")
        }
        if let from = erasure.from { conditions.append("+start >= \(from.seconds)") }
        if let to = erasure.to { conditions.append("start < \(to.seconds)") }
        if let source = erasure.source {
            let series = try snapshot.lookups.series(of: type).ids { $0.source.name == source }
            conditions.append("series IN \(series)")
        }
        return .all(of: conditions)
    }

    /// A condition on the table `fact`. Rings have no type or source, so only dates choose them.
    func rings() throws -> SQL {
        guard erasure.type == nil, erasure.source == nil, !erasure.isOnlyWhatIsGone else {
            return .never
        }
        let calendar = try snapshot.calendar()
        var conditions: [SQL] = ["kind = \(DatedValue.Kind.rings)"]
        if let from = erasure.from {
            conditions.append("key >= \(calendar.day(of: from).description)")
        }
        if let to = erasure.to {
            conditions.append("key <= \(calendar.day(of: to.justBefore).description)")
        }
        return .all(of: conditions)
    }

    /// A phone's totals of mindful minutes and the sessions made of them are one thing.
    private func isChosen(_ stored: StoredType) -> Bool {
        guard let type = erasure.type else { return true }
        let candidate = stored.sampleType
        return candidate == type || candidate.typeOfEventTotals == type
            || type.typeOfEventTotals == candidate
    }

    /// The rows that are nothing without a chosen row, and that are not chosen themselves.
    private func dependents() throws -> [TypedRow] {
        var found = try erasure.isOnlyWhatIsGone ? copiesOfDeletedWorkouts() : []
        var wholes = found
        if let type = try erasure.type.flatMap(snapshot.storedType),
            !type.sampleType.isQuantityOrCategory
        {
            wholes = try snapshot.rows(of: type, where: condition(on: type)).map {
                TypedRow(type: type, row: $0)
            }
        }
        for whole in wholes where try snapshot.takesMembersAlong(whole.row, of: whole.type) {
            found += try members(of: whole)
        }
        found += try earlierVersionsOfChosenRecords()
        var seen: Set<UUID> = []
        return found.filter { dependent in
            let isChosen = erasure.isOnlyWhatIsGone && Self.goneStates.contains(dependent.row.state)
            return !isChosen && seen.insert(dependent.row.uuid(in: dependent.type)).inserted
        }
    }

    /// They may have other dates or types, and would show once the latest is erased. Another
    /// source's version should show, as its record of a workout does.
    private func earlierVersionsOfChosenRecords() throws -> [TypedRow] {
        guard erasure.source == nil else { return [] }
        var chosen: Set<UUID> = []
        for type in try SampleType.records.compactMap(snapshot.storedType) {
            let rows = try snapshot.rows(of: type, where: condition(on: type))
            chosen.formUnion(rows.map { $0.uuid(in: type) })
        }
        func isChosen(_ found: TypedRow) -> Bool { chosen.contains(found.row.uuid(in: found.type)) }
        let groups = try RecordVersions(snapshot).groups().filter { isChosen($0.latest.found) }
        return groups.flatMap(\.earlier).filter { !isChosen($0) }
    }

    /// They are hidden only by the deleted record, and would show once that is erased.
    private func copiesOfDeletedWorkouts() throws -> [TypedRow] {
        guard let type = try snapshot.storedType(.workout) else { return [] }
        return try snapshot.rows(of: type, where: "state = \(SampleRow.State.duplicate.rawValue)")
            .filter { try !snapshot.repeatsLiveWorkout($0, of: type) }
            .map { TypedRow(type: type, row: $0) }
    }

    /// A deleted row no longer names its members, but they began and were deleted with it.
    private func members(of whole: TypedRow) throws -> [TypedRow] {
        let row = whole.row
        guard row.state == .deleted, !row.hasDetail else {
            return try snapshot.memberRowsInAnyState(of: row)
        }
        return try snapshot.storedTypes().filter(\.sampleType.isQuantityOrCategory).flatMap {
            type in
            try snapshot.rows(of: type, startingAt: row.start)
                .filter { $0.state == .deleted && $0.lastBatch == row.lastBatch }
                .map { TypedRow(type: type, row: $0) }
        }
    }
}
