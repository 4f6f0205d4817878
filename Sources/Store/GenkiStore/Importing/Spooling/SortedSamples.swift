import HealthCore
import ImportSupport

/// A type's spooled samples in order of start, merged from sorted runs.
struct SortedSamples {
    /// One sorted run, read from the file a little at a time.
    private final class Run {
        private static let samplesPerRead = 1024

        private var buffer: [PackedSample]
        /// What is left of `buffer`.
        private var index: Int
        private var end: Int
        /// What is left in the file.
        private var unread: Range<Int>

        init(inMemory samples: [PackedSample], range: Range<Int>) {
            buffer = samples
            index = range.lowerBound
            end = range.upperBound
            unread = 0..<0
        }

        /// Call `refill(from:)` before anything else.
        convenience init(onDisk positions: Range<Int>) {
            self.init(inMemory: [], range: 0..<0)
            unread = positions
        }

        var current: PackedSample { buffer[index] }
        var start: Double { buffer[index].start }
        var needsRefill: Bool { index == end }

        func advance() {
            index += 1
        }

        /// Reads on, and says whether there was anything left.
        func refill(from file: SampleFile?) throws -> Bool {
            guard let file, !unread.isEmpty else { return false }
            buffer = try file.elements(at: unread.prefix(Self.samplesPerRead))
            unread = unread.dropFirst(Self.samplesPerRead)
            index = 0
            end = buffer.count
            return !buffer.isEmpty
        }
    }

    /// When the next sample starts; nil at the end.
    private(set) var nextStart: Double?
    private var file: SampleFile?
    /// The runs that have samples left. The one with the earliest is last.
    private var runs: [Run] = []

    /// No samples.
    init() {}

    init(
        inMemory samples: [PackedSample], range: Range<Int>, onDisk: [Range<Int>],
        in file: SampleFile?
    ) throws {
        self.file = file
        for positions in onDisk {
            let run = Run(onDisk: positions)
            if try run.refill(from: file) { runs.append(run) }
        }
        if !range.isEmpty { runs.append(Run(inMemory: samples, range: range)) }
        runs.sort { $0.start > $1.start }
        nextStart = runs.last?.start
    }

    mutating func next() throws -> PackedSample? {
        guard let run = runs.last else { return nil }
        let sample = run.current
        run.advance()
        if run.needsRefill, try !run.refill(from: file) {
            runs.removeLast()
        } else if runs.count > 1, run.start > runs[runs.count - 2].start {
            // Another run is now the earliest.
            runs.removeLast()
            let place = runs.partitioningIndex { $0.start < run.start }
            runs.insert(run, at: place)
        }
        nextStart = runs.last?.start
        return sample
    }
}
