import Foundation
import HealthCore
import JSONText
import Platform
import Synchronization

/// Holds what an importer reads, and hands it back sorted by type and start, in bounded memory.
///
/// The store is not touched until a file has been read to its end, so a damaged file costs other writers nothing. And
/// sorted samples are merged with the stored ones in one pass, whatever order the file had.
package final class Spool: ImportSink {
    /// How many samples are sorted in memory at a time: 12 MB of them.
    private static let runLength = 1 << 18
    private static let blobBufferSize = 1 << 18
    private static let seriesLimit = 200_000

    private struct State {
        var series: [Series] = []
        var seriesNumbers: [Series: Int32] = [:]
        var typeOfSeries: [Int] = []
        var types: [SampleType] = []
        /// For each type, the samples in memory and the sorted runs on disk.
        var buckets: [[PackedSample]] = []
        var runs: [[Range<Int>]] = []
        var lastStarts: [Double] = []
        var bucketed = 0
        var count = 0
        var sampleFile: File?
        var sampleFileSize = 0
        /// Begins with padding, so that no blob is at 0.
        var blobBuffer = [UInt8](repeating: 0, count: 8)
        var blobFile: File?
        var blobFileSize = 0
    }

    private let folder: String
    private let state = Mutex(State())

    package init(in folder: String) { self.folder = folder }

    package var series: [Series] { state.withLock { $0.series } }
    var types: [SampleType] { state.withLock { $0.types } }
    var count: Int { state.withLock { $0.count } }

    func lastStart(of type: SampleType) -> Double {
        state.withLock { state in state.types.firstIndex(of: type).map { state.lastStarts[$0] } ?? -.infinity }
    }

    package func number(for series: Series) throws -> Int32 {
        try state.withLock { state in
            if let number = state.seriesNumbers[series] { return number }
            guard state.series.count < Self.seriesLimit else {
                throw HealthError(
                    .unreadableFile, "it has more than \(Self.seriesLimit) combinations of type, source and device")
            }
            if !state.types.contains(series.type) {
                guard state.types.count < 2000 else {
                    throw HealthError(.unreadableFile, "it has more than 2000 types")
                }
                state.types.append(series.type)
                state.buckets.append([])
                state.runs.append([])
                state.lastStarts.append(-.infinity)
            }
            state.typeOfSeries.append(state.types.firstIndex(of: series.type) ?? 0)
            state.seriesNumbers[series] = Int32(state.series.count)
            state.series.append(series)
            return Int32(state.series.count - 1)
        }
    }

    package func append(_ samples: [PackedSample]) throws {
        try state.withLock { state in
            var rest = samples[...]
            while let first = rest.first {
                let type = state.typeOfSeries[Int(first.series)]
                let run = rest.prefix { state.typeOfSeries[Int($0.series)] == type }
                state.buckets[type].append(contentsOf: run)
                state.lastStarts[type] = run.reduce(state.lastStarts[type]) { max($0, $1.start) }
                rest = rest.dropFirst(run.count)
            }
            state.bucketed += samples.count
            state.count += samples.count
            if state.bucketed >= Self.runLength { try spill(&state) }
        }
    }

    package func keep(_ bytes: [UInt8]) throws -> BlobReference {
        try state.withLock { state in
            guard let reference = BlobReference(exactly: (state.blobFileSize + state.blobBuffer.count) / 8) else {
                throw HealthError(.unreadableFile, "it has more than 32 GB of metadata and routes")
            }
            withUnsafeBytes(of: bytes.count) { state.blobBuffer += $0 }
            state.blobBuffer += bytes
            state.blobBuffer += repeatElement(0, count: -bytes.count & 7)
            if state.blobBuffer.count >= Self.blobBufferSize {
                state.blobFile = try state.blobFile ?? File.scratch(in: folder)
                try state.blobFile?.write(state.blobBuffer, at: state.blobFileSize)
                state.blobFileSize += state.blobBuffer.count
                state.blobBuffer = []
            }
            return reference
        }
    }

    package func keep(detail: JSON, route: BlobReference) throws -> BlobReference {
        var bytes = withUnsafeBytes(of: route, Array.init)
        detail.write(to: &bytes)
        return try keep(bytes)
    }

    func blob(_ reference: BlobReference) throws -> [UInt8] {
        try state.withLock { state in
            func read(_ offset: Int, _ count: Int) throws -> [UInt8] {
                if let file = state.blobFile, offset < state.blobFileSize {
                    return try file.bytes(at: offset, count: count)
                }
                return Array(state.blobBuffer[(offset - state.blobFileSize)...].prefix(count))
            }
            let offset = Int(reference) * 8
            return try read(offset + 8, read(offset, 8).withUnsafeBytes { $0.loadUnaligned(as: Int.self) })
        }
    }

    func detail(_ reference: BlobReference) throws -> (json: String, route: BlobReference) {
        let bytes = try blob(reference)
        return (
            String(decoding: bytes[4...], as: UTF8.self),
            bytes.withUnsafeBytes { $0.loadUnaligned(as: BlobReference.self) }
        )
    }

    /// A type's samples in order of start.
    func samples(of type: SampleType) throws -> SortedRuns {
        try state.withLock { state in
            guard let index = state.types.firstIndex(of: type) else {
                return try SortedRuns(inMemory: [], onDisk: [], in: nil)
            }
            state.buckets[index].sort { $0.start < $1.start }
            return try SortedRuns(inMemory: state.buckets[index], onDisk: state.runs[index], in: state.sampleFile)
        }
    }

    /// Frees the working files, so that the commit can have their room on the disk and in the system's cache.
    func discard() { state.withLock { $0 = State() } }

    private func spill(_ state: inout State) throws {
        let file = try state.sampleFile ?? File.scratch(in: folder)
        state.sampleFile = file
        for type in state.buckets.indices {
            state.buckets[type].sort { $0.start < $1.start }
            let (start, size) = (state.sampleFileSize, state.buckets[type].count * MemoryLayout<PackedSample>.stride)
            try state.buckets[type].withUnsafeBytes { try file.write($0, at: start) }
            if size > 0 { state.runs[type].append(start..<start + size) }
            state.sampleFileSize += size
            // The type that filled the memory mostly goes on, and growing its array afresh would fragment the heap.
            state.buckets[type].removeAll(keepingCapacity: state.buckets[type].count > Self.runLength / 2)
        }
        state.bucketed = 0
    }
}
