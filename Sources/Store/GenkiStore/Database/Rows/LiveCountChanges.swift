/// How the live rows of each series have changed.
///
/// A dictionary alone would do, but hashing for every row would show in an import's time. In most
/// types a few series alternate, so each counts in a slot until another series needs that slot.
struct LiveCountChanges {
    struct Change {
        var count = 0
        /// The starts of the earliest and the latest row that came or went.
        var firstStart = Double.infinity
        var lastStart = -Double.infinity

        fileprivate var isEmpty: Bool { firstStart > lastStart }

        fileprivate mutating func include(_ other: Change) {
            count += other.count
            firstStart = min(firstStart, other.firstStart)
            lastStart = max(lastStart, other.lastStart)
        }
    }

    private struct Slot {
        var seriesID = 0
        var change = Change()
    }

    private static let slotCount = 16

    private var slots = [Slot](repeating: Slot(), count: slotCount)
    private var evicted: [Int: Change] = [:]

    mutating func add(_ count: Int, for row: SampleRow) {
        let index = Int(row.seriesID.magnitude % UInt(Self.slotCount))
        let slot = slots[index]
        if slot.seriesID != row.seriesID {
            evicted[slot.seriesID, default: Change()].include(slot.change)
            slots[index] = Slot(seriesID: row.seriesID)
        }
        slots[index].change.include(
            Change(count: count, firstStart: row.start, lastStart: row.start))
    }

    /// By the series' id.
    var bySeries: [Int: Change] {
        var changes = evicted
        for slot in slots {
            changes[slot.seriesID, default: Change()].include(slot.change)
        }
        return changes.filter { !$0.value.isEmpty }
    }
}
