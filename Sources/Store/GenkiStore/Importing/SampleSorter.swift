import HealthCore
import ImportSupport
import Platform

/// Sorts any number of samples by type and start, through runs in a private file.
///
/// Two buffers take turns: one fills while the other is sorted and written. They are made once, since buffers that
/// grew afresh for every run fragmented the heap to several times their size.
final class SampleSorter {
    /// How many samples are sorted in memory at a time: 12 MB of them.
    static let runLength = 1 << 18

    /// For each series, the number of its type.
    var typeOfSeries: [Int] = []

    private let folder: String
    private let runLength: Int
    private var filling: [PackedSample] = []
    private var isSorted = true
    private let sideline = Sideline()
    // These belong to the sideline's job while there is one.
    private var spilling: [PackedSample] = []
    private var file: File?
    private var fileSize = 0
    private var runsOfType: [Int: [Range<Int>]] = [:]

    init(in folder: String, runLength: Int = SampleSorter.runLength) {
        (self.folder, self.runLength) = (folder, runLength)
    }

    func append(_ samples: [PackedSample]) throws {
        if filling.count + samples.count > runLength {
            try sideline.finish()
            swap(&filling, &spilling)
            try sideline.start { [typeOfSeries] in try self.spill(typeOfSeries) }
        }
        if filling.count > runLength / 16 { filling.reserveCapacity(runLength) }
        filling += samples
        isSorted = false
    }

    func samples(ofType type: Int) throws -> SortedRuns {
        try sideline.finish()
        spilling = []
        if !isSorted { Self.sort(&filling, typeOfSeries) }
        isSorted = true
        return try SortedRuns(
            inMemory: filling, range: Self.range(of: type, in: filling, typeOfSeries),
            onDisk: runsOfType[type] ?? [],
            in: file)
    }

    private func spill(_ typeOfSeries: [Int]) throws {
        let (file, stride) = (
            try file ?? File.scratch(in: folder), MemoryLayout<PackedSample>.stride
        )
        self.file = file
        Self.sort(&spilling, typeOfSeries)
        try spilling.withUnsafeBytes { try file.write($0, at: fileSize) }
        for type in Set(typeOfSeries) {
            let range = Self.range(of: type, in: spilling, typeOfSeries)
            guard !range.isEmpty else { continue }
            runsOfType[type, default: []].append(
                fileSize + range.lowerBound * stride..<fileSize + range.upperBound * stride)
        }
        fileSize += spilling.count * stride
        spilling.removeAll(keepingCapacity: true)
    }

    private static func sort(_ samples: inout [PackedSample], _ typeOfSeries: [Int]) {
        samples.sort {
            (typeOfSeries[Int($0.series)], $0.start) < (typeOfSeries[Int($1.series)], $1.start)
        }
    }

    private static func range(of type: Int, in sorted: [PackedSample], _ typeOfSeries: [Int])
        -> Range<Int>
    {
        let first = sorted.partitioningIndex(where: { typeOfSeries[Int($0.series)] >= type })
        return first..<sorted.partitioningIndex(where: { typeOfSeries[Int($0.series)] > type })
    }
}
