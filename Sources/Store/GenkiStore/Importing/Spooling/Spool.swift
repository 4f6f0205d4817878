import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Synchronization

/// Holds what an importer reads, and hands it back sorted by type and start, in bounded memory.
///
/// The store is not touched until a file has been read to its end, so a damaged file costs other
/// writers nothing. And sorted samples are merged with the stored ones in one pass, whatever order
/// the file had.
package final class Spool: ImportSink {
    private let folder: String
    let limits: SizeLimits
    private let contents: Mutex<SpooledSamples>
    private let blobs: Mutex<BlobFile>
    private let sawExternalID = Atomic(false)

    /// - Parameter folder: Where working files may go.
    package init(in folder: String, limits: SizeLimits = .ofFiles) {
        self.folder = folder
        self.limits = limits
        contents = Mutex(SpooledSamples(in: folder, seriesLimit: limits.series))
        blobs = Mutex(BlobFile(in: folder))
    }

    // MARK: - Filling

    package func number(for series: Series) throws -> Int32 {
        try contents.withLock { try $0.number(for: series) }
    }

    package func append(_ samples: [PackedSample]) throws {
        try contents.withLock { try $0.append(samples) }
    }

    package func keep(_ bytes: [UInt8]) throws -> BlobReference {
        try blobs.withLock { try $0.append(bytes) }
    }

    package func keep(detail: JSON, attachment: BlobReference) throws -> BlobReference {
        if !detail[SampleDetail.externalIDKey].isNull {
            sawExternalID.store(true, ordering: .relaxed)
        }
        return try keep(SpooledDetail.encode(detail, attachment: attachment))
    }

    package func keep(syncedID: UUID) throws -> BlobReference {
        sawExternalID.store(true, ordering: .relaxed)
        return try keep(SpooledDetail.encode(syncedID: syncedID))
    }

    // MARK: - Reading back

    /// In the order of their numbers.
    package var series: [Series] { contents.withLock { $0.series } }
    /// For each series; nil where it has no samples.
    var extremes: [SeriesExtremes?] { contents.withLock { $0.extremes } }
    var types: [SampleType] { contents.withLock { $0.types } }
    var hasExternalIDs: Bool { sawExternalID.load(ordering: .relaxed) }
    /// The starts of the first and the last sample; nil where there are none.
    var starts: ClosedRange<Double>? {
        let all = extremes.compactMap(\.self)
        guard let first = all.map(\.firstStart).min(), let last = all.map(\.lastStart).max() else {
            return nil
        }
        return first...last
    }
    var count: Int { contents.withLock { $0.count } }

    /// When a type's last sample starts; minus infinity where it has none.
    func lastStart(of type: SampleType) -> Double {
        contents.withLock { $0.lastStart(of: type) }
    }

    func samples(of type: SampleType) throws -> SortedSamples {
        try contents.withLock { try $0.samples(of: type) }
    }

    func blob(_ reference: BlobReference) throws -> [UInt8] {
        try blobs.withLock { try $0.blob(reference) }
    }

    func detail(_ reference: BlobReference) throws -> SpooledDetail {
        SpooledDetail(decoding: try blob(reference))
    }

    /// Frees the working files, so that the commit can have their room on the disk and in the
    /// system's cache.
    func discard() {
        contents.withLock { $0 = SpooledSamples(in: folder, seriesLimit: limits.series) }
        blobs.withLock { $0 = BlobFile(in: folder) }
    }
}

/// The samples, with numbers for their series and types.
private struct SpooledSamples {
    private static let typeLimit = 2000

    private(set) var series: [Series] = []
    private(set) var types: [SampleType] = []
    private(set) var count = 0
    private let sorter: SampleSorter
    private let seriesLimit: Int
    private var seriesNumbers: [Series: Int32] = [:]
    private(set) var extremes: [SeriesExtremes?] = []

    init(in folder: String, seriesLimit: Int) {
        self.seriesLimit = seriesLimit
        sorter = SampleSorter(in: folder)
    }

    mutating func number(for newSeries: Series) throws -> Int32 {
        if let number = seriesNumbers[newSeries] { return number }
        guard series.count < seriesLimit else {
            throw HealthError(
                .unreadableFile,
                "it has more than \(seriesLimit) combinations of type, source and device")
        }
        let typeNumber = try typeNumber(for: newSeries.type)
        let number = Int32(series.count)
        sorter.typeOfSeries.append(typeNumber)
        series.append(newSeries)
        extremes.append(nil)
        seriesNumbers[newSeries] = number
        return number
    }

    mutating func append(_ samples: [PackedSample]) throws {
        for sample in samples {
            let index = Int(sample.series)
            if extremes[index] == nil { extremes[index] = SeriesExtremes(sample) }
            extremes[index]?.include(sample)
        }
        count += samples.count
        try sorter.append(samples)
    }

    func lastStart(of type: SampleType) -> Double {
        guard let number = types.firstIndex(of: type) else { return -.infinity }
        let ofType = zip(sorter.typeOfSeries, extremes).filter { $0.0 == number }
        return ofType.compactMap(\.1?.lastStart).max() ?? -.infinity
    }

    func samples(of type: SampleType) throws -> SortedSamples {
        guard let number = types.firstIndex(of: type) else { return SortedSamples() }
        return try sorter.samples(ofType: number)
    }

    private mutating func typeNumber(for type: SampleType) throws -> Int {
        if let number = types.firstIndex(of: type) { return number }
        guard types.count < Self.typeLimit else {
            throw HealthError(.unreadableFile, "it has more than \(Self.typeLimit) types")
        }
        types.append(type)
        return types.count - 1
    }
}

extension PackedSample {
    var duration: Double { end - start }
    var hasDetail: Bool { detail != .noBlob }
}
