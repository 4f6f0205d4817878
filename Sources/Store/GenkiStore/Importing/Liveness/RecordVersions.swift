import HealthCore
import ImportSupport

/// Finds the versions of each health record.
///
/// Only the latest is live, and not even that where it was entered in error. The others stay as
/// duplicates, so that an undo brings the one before back.
struct RecordVersions {
    struct Entry {
        let found: TypedRow
        let version: RecordVersion
        /// A limited token's version never hides one that the person imported.
        fileprivate let trust: Int

        /// The key only breaks ties, alike in every store.
        fileprivate func isLater(than other: Entry) -> Bool {
            if trust != other.trust { return trust > other.trust }
            if version.rank == other.version.rank { return found.row.key > other.found.row.key }
            return other.version.rank.lexicographicallyPrecedes(version.rank)
        }
    }

    struct Group {
        let latest: Entry
        var earlier: [TypedRow] = []
    }

    private static let typesWithVersions =
        SampleType.clinicalRecords + [.medicationDose, .electrocardiogram]
    /// Keeps the search short in a file that gives everything one id.
    private static let mostThingsCompared = 100

    private let snapshot: Snapshot

    init(_ snapshot: Snapshot) {
        self.snapshot = snapshot
    }

    func groups() throws -> [Group] {
        let all = try entries(in: [.live, .duplicate])
        return Dictionary(grouping: all, by: \.version.subject).values.flatMap(Self.groups)
    }

    /// The hidden versions of a record, which would show once it is gone.
    func earlierVersions(of row: SampleRow, in type: StoredType) throws -> [TypedRow] {
        guard let shown = try RecordVersion(of: snapshot.sample(from: row, of: type)) else {
            return []
        }
        return try entries(in: [.duplicate]).filter { $0.version.isOfSameThing(as: shown) }.map(
            \.found)
    }

    private static func groups(among entries: [Entry]) -> [Group] {
        var groups: [Group] = []
        for entry in entries.sorted(by: { $0.isLater(than: $1) }) {
            let index = groups.prefix(mostThingsCompared).firstIndex {
                $0.latest.version.isOfSameThing(as: entry.version)
            }
            if let index {
                groups[index].earlier.append(entry.found)
            } else {
                groups.append(Group(latest: entry))
            }
        }
        return groups
    }

    private func entries(in states: [SampleRow.State]) throws -> [Entry] {
        let states = SQL(ids: states.map(\.rawValue))
        var entries: [Entry] = []
        for type in try Self.typesWithVersions.compactMap(snapshot.storedType) {
            for row in try snapshot.rows(of: type, where: "state IN \(states)") {
                let sample = try snapshot.sample(from: row, of: type)
                guard let version = RecordVersion(of: sample) else { continue }
                let trust = try snapshot.series(of: row, in: type).trust
                entries.append(
                    Entry(found: TypedRow(type: type, row: row), version: version, trust: trust))
            }
        }
        return entries
    }
}

extension Transaction {
    /// - Returns: How many records this transaction brought that are not shown.
    @discardableResult
    func hideEarlierVersionsOfRecords() throws -> Int {
        var hiddenArrivals = 0
        for group in try RecordVersions(self).groups() {
            var hidden = group.earlier
            let latest = group.latest.found
            if group.latest.version.isRetraction {
                hidden.append(latest)
            } else {
                try writer(for: latest.type).mark(latest.row, as: .live)
            }
            for version in hidden where version.row.isLive {
                if try version.row.lastBatch == batch() { hiddenArrivals += 1 }
                try writer(for: version.type).mark(version.row, as: .duplicate)
            }
        }
        return hiddenArrivals
    }
}
