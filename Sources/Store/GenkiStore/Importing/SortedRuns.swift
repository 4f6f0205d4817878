import HealthCore
import ImportSupport
import Platform

/// Merges sorted runs of samples into one sequence, reading each run a little at a time.
struct SortedRuns {
    private final class Run {
        var samples: [PackedSample]
        /// What is left of `samples`.
        var (index, end) = (0, 0)
        var unread: Range<Int>

        init(samples: [PackedSample] = [], range: Range<Int> = 0..<0, unread: Range<Int> = 0..<0) {
            (self.samples, index, end, self.unread) = (
                samples, range.lowerBound, range.upperBound, unread
            )
        }

        var start: Double { samples[index].start }

        /// Whether there is a sample at `index` now.
        func refill(from file: File?) throws -> Bool {
            guard let file, !unread.isEmpty else { return false }
            let stride = MemoryLayout<PackedSample>.stride
            let size = min(unread.count, 1024 * stride)
            samples = try Array(unsafeUninitializedCapacity: size / stride) { buffer, count in
                count =
                    try file.read(
                        into: UnsafeMutableRawBufferPointer(start: buffer.baseAddress, count: size),
                        at: unread.lowerBound) / stride
            }
            (index, end, unread) = (0, samples.count, unread.dropFirst(size))
            return !samples.isEmpty
        }
    }

    private let file: File?
    /// Ordered so that the run with the earliest next sample is last.
    private var runs: [Run]
    /// When the next sample starts; nil at the end.
    private(set) var nextStart: Double?

    init(inMemory: [PackedSample], range: Range<Int>, onDisk: [Range<Int>], in file: File?) throws {
        self.file = file
        runs = try onDisk.map { Run(unread: $0) }.filter { try $0.refill(from: file) }
        if !range.isEmpty { runs.append(Run(samples: inMemory, range: range)) }
        runs.sort { $0.start > $1.start }
        nextStart = runs.last?.start
    }

    mutating func next() throws -> PackedSample? {
        guard let run = runs.last else { return nil }
        let sample = run.samples[run.index]
        run.index += 1
        if try run.index == run.end && !run.refill(from: file) {
            runs.removeLast()
        } else if runs.count > 1, run.start > runs[runs.count - 2].start {
            runs.removeLast()
            runs.insert(run, at: runs.partitioningIndex(where: { $0.start < run.start }))
        }
        nextStart = runs.last?.start
        return sample
    }
}
