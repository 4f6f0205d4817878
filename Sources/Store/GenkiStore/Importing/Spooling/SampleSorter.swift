import HealthCore
import ImportSupport

/// Sorts any number of samples by type and start: an external merge sort.
///
/// Samples are sorted a *run* at a time and written to a private file, and `SortedSamples` merges
/// the runs. Two buffers take turns: one fills while the other is sorted and written on another
/// core. They are reused, since a new one for each run would fragment the heap.
final class SampleSorter {
    /// How many samples are sorted in memory at a time: 12 MB of them.
    static let defaultRunLength = 262_144

    /// For each series, the number of its type.
    var typeOfSeries: [Int] = []

    private let folder: String
    private let runLength: Int
    private static let smallShareOfRun = 1.0 / 16
    /// At this many samples a buffer grows to a whole run at once. A small file is spared that.
    private let growthThreshold: Int
    private var filling: [PackedSample] = []
    private var fillingIsSorted = true
    private let backgroundJob = BackgroundJob()

    // These belong to the background job while there is one.
    private var spilling: [PackedSample] = []
    private var file: SampleFile?
    /// For each type, where its samples are in the file.
    private var runsOfType: [Int: [Range<Int>]] = [:]

    init(in folder: String, runLength: Int = SampleSorter.defaultRunLength) {
        self.folder = folder
        self.runLength = runLength
        growthThreshold = Int(Double(runLength) * Self.smallShareOfRun)
    }

    func append(_ samples: [PackedSample]) throws {
        if filling.count + samples.count > runLength {
            try backgroundJob.finish()
            swap(&filling, &spilling)
            let order = Order(typeOfSeries: typeOfSeries)
            try backgroundJob.start { try self.spill(in: order) }
        }
        if filling.count > growthThreshold { filling.reserveCapacity(runLength) }
        filling += samples
        fillingIsSorted = false
    }

    /// The last run is never written, and is merged from memory.
    func samples(ofType type: Int) throws -> SortedSamples {
        try backgroundJob.finish()
        spilling = []
        let order = Order(typeOfSeries: typeOfSeries)
        if !fillingIsSorted {
            order.sort(&filling)
            fillingIsSorted = true
        }
        return try SortedSamples(
            inMemory: filling, range: order.range(ofType: type, in: filling),
            onDisk: runsOfType[type] ?? [], in: file)
    }

    private func spill(in order: Order) throws {
        let file = try file ?? SampleFile(in: folder)
        self.file = file
        order.sort(&spilling)
        let offset = file.count
        try file.append(spilling)
        for type in Set(order.typeOfSeries) {
            let range = order.range(ofType: type, in: spilling)
            guard !range.isEmpty else { continue }
            let positions = (offset + range.lowerBound)..<(offset + range.upperBound)
            runsOfType[type, default: []].append(positions)
        }
        spilling.removeAll(keepingCapacity: true)
    }
}

/// The order by type and then by start. It is a value, so the background job has its own.
private struct Order {
    let typeOfSeries: [Int]

    func sort(_ samples: inout [PackedSample]) {
        samples.sort { (type(of: $0), $0.start) < (type(of: $1), $1.start) }
    }

    func range(ofType wanted: Int, in sorted: [PackedSample]) -> Range<Int> {
        let first = sorted.partitioningIndex { type(of: $0) >= wanted }
        let end = sorted.partitioningIndex { type(of: $0) > wanted }
        return first..<end
    }

    private func type(of sample: PackedSample) -> Int {
        typeOfSeries[Int(sample.series)]
    }
}
