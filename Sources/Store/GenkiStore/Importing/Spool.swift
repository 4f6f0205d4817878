import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Synchronization

/// Holds what an importer reads, and hands it back sorted by type and start, in bounded memory.
///
/// The store is not touched until a file has been read to its end, so a damaged file costs other writers nothing. And
/// sorted samples are merged with the stored ones in one pass, whatever order the file had.
package final class Spool: ImportSink {
    private static let seriesLimit = 200_000
    private static let typeLimit = 2000

    private struct State {
        let sorter: SampleSorter
        var series: [Series] = []
        var seriesNumbers: [Series: Int32] = [:]
        var types: [SampleType] = []
        /// For each type.
        var lastStarts: [Double] = []
        var count = 0
    }

    private let folder: String
    private let state: Mutex<State>
    private let blobs: Mutex<BlobShelf>

    package init(in folder: String) {
        self.folder = folder
        state = Mutex(State(sorter: SampleSorter(in: folder)))
        blobs = Mutex(BlobShelf(in: folder))
    }

    package var series: [Series] { state.withLock { $0.series } }
    var types: [SampleType] { state.withLock { $0.types } }
    var count: Int { state.withLock { $0.count } }

    func lastStart(of type: SampleType) -> Double {
        state.withLock { state in
            state.types.firstIndex(of: type).map { state.lastStarts[$0] } ?? -.infinity
        }
    }

    package func number(for series: Series) throws -> Int32 {
        try state.withLock { state in
            if let number = state.seriesNumbers[series] { return number }
            let type = state.types.firstIndex(of: series.type) ?? state.types.count
            guard state.series.count < Self.seriesLimit else {
                throw HealthError(
                    .unreadableFile,
                    "it has more than \(Self.seriesLimit) combinations of type, source and device")
            }
            guard type < Self.typeLimit else {
                throw HealthError(.unreadableFile, "it has more than \(Self.typeLimit) types")
            }
            if type == state.types.count {
                state.types.append(series.type)
                state.lastStarts.append(-.infinity)
            }
            state.sorter.typeOfSeries.append(type)
            state.seriesNumbers[series] = Int32(state.series.count)
            state.series.append(series)
            return Int32(state.series.count - 1)
        }
    }

    package func append(_ samples: [PackedSample]) throws {
        try state.withLock { state in
            let typeOfSeries = state.sorter.typeOfSeries
            for sample in samples {
                let type = typeOfSeries[Int(sample.series)]
                state.lastStarts[type] = max(state.lastStarts[type], sample.start)
            }
            state.count += samples.count
            try state.sorter.append(samples)
        }
    }

    package func keep(_ bytes: [UInt8]) throws -> BlobReference {
        try blobs.withLock { try $0.keep(bytes) }
    }

    package func keep(detail: JSON, route: BlobReference) throws -> BlobReference {
        var bytes = withUnsafeBytes(of: route, Array.init)
        detail.write(to: &bytes)
        return try keep(bytes)
    }

    func blob(_ reference: BlobReference) throws -> [UInt8] {
        try blobs.withLock { try $0.blob(reference) }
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
        try state.withLock { try $0.sorter.samples(ofType: $0.types.firstIndex(of: type) ?? -1) }
    }

    /// Frees the working files, so that the commit can have their room on the disk and in the system's cache.
    func discard() {
        state.withLock { $0 = State(sorter: SampleSorter(in: folder)) }
        blobs.withLock { $0 = BlobShelf(in: folder) }
    }
}
