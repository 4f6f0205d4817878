import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Reports

/// The entries of an answer, and whether their text has reached a length.
struct BoundedList {
    static let megabyteLimit = 8

    private(set) var entries: [JSON] = []
    private var bytesLeft: Int

    init(byteLimit: Int = megabyteLimit << 20) { bytesLeft = byteLimit }

    var isFull: Bool { bytesLeft <= 0 }

    mutating func append(_ entry: JSON) {
        entries.append(entry)
        bytesLeft -= entry.text.utf8.count
    }

    /// A list that was full stays so.
    mutating func keepFirst(_ count: Int) { entries.removeLast(entries.count - count) }
}

extension SampleSelection {
    /// A page that ends early where its samples are large.
    func boundedPage(from snapshot: Snapshot, limit: Int, after cursor: UUID?) throws -> JSON {
        var list = BoundedList()
        var last: UUID?
        var next: UUID?
        try snapshot.forEachSample(of: type, matching: filter, order: order, after: cursor) {
            sample in
            guard list.entries.count < limit, !list.isFull else {
                next = last
                return false
            }
            list.append(try json(of: sample))
            last = sample.id
            return true
        }
        return ["samples": list.entries, "next": next?.text]
    }
}

/// A page of changes that ends early where its samples are large.
struct ChangesPage: Sendable {
    /// The store hands over a number of changes whatever their size, so it is asked for few.
    private static let stepLimit = 100

    let json: JSON
    let anchor: Anchor
    let hasMore: Bool
    let isEmpty: Bool

    init(
        of types: Set<SampleType>?, since anchor: Anchor?, limit: Int,
        into emptyList: BoundedList = BoundedList(), from snapshot: Snapshot
    ) throws {
        let calendar = try snapshot.calendar()
        var added = emptyList
        var deleted: [JSON] = []
        var reached = anchor
        var step: Changes
        func changes(limit: Int) throws -> Changes {
            try snapshot.changes(of: types, matching: .all, since: reached, limit: limit)
        }
        repeat {
            let countBefore = added.entries.count
            step = try changes(limit: min(limit - countBefore - deleted.count, Self.stepLimit))
            for sample in step.added where !added.isFull {
                added.append(try sample.json(in: calendar))
            }
            let takenCount = added.entries.count - countBefore
            if takenCount < step.added.count {
                // Only a shorter step has the anchor at which the page ends.
                step = try changes(limit: takenCount)
                added.keepFirst(countBefore + step.added.count)
            }
            deleted += step.deleted.map(\.json)
            reached = step.anchor
        } while step.hasMore && added.entries.count + deleted.count < limit && !added.isFull

        self.anchor = step.anchor
        hasMore = step.hasMore
        isEmpty = added.entries.isEmpty && deleted.isEmpty
        json = [
            "added": added.entries, "deleted": deleted, "anchor": step.anchor.description,
            "hasMore": step.hasMore,
        ]
    }
}
