/// How the number of live rows has changed in each series.
///
/// A dictionary alone would do, but hashing for every row would show in an import's time. In most
/// types a few series alternate, so each counts in a slot until another series needs that slot.
struct LiveCountChanges {
    private struct Slot {
        var seriesID = 0
        var change = 0
    }

    private static let slotCount = 16

    private var slots = [Slot](repeating: Slot(), count: slotCount)
    private var evicted: [Int: Int] = [:]

    mutating func add(_ change: Int, toSeries seriesID: Int) {
        let index = Int(seriesID.magnitude % UInt(Self.slotCount))
        let slot = slots[index]
        if slot.seriesID != seriesID {
            evicted[slot.seriesID, default: 0] += slot.change
            slots[index] = Slot(seriesID: seriesID)
        }
        slots[index].change += change
    }

    /// By the series' id, without those whose number stayed the same.
    var bySeries: [Int: Int] {
        var changes = evicted
        for slot in slots where slot.change != 0 {
            changes[slot.seriesID, default: 0] += slot.change
        }
        return changes.filter { $0.value != 0 }
    }
}
