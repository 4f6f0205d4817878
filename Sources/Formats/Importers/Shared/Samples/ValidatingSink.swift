import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

// Importers reach an `ImportSink` only through the types in this file, so none of them can leave
// out the validation.

/// Takes whole samples, and the parts that packed ones refer to. Any thread may call it.
struct ValidatingSink: Sendable {
    private let sink: any ImportSink

    init(_ sink: any ImportSink) { self.sink = sink }

    /// - Parameter route: A route that is already kept, in place of the sample's own.
    /// - Throws: ``EntryFault`` where the sample is not valid, or too large.
    func append(_ sample: Sample, origin: Series.Origin, route: BlobReference = .noBlob) throws {
        try SampleSize.check(sample)
        try sink.append(sample, origin: origin, route: route)
    }

    func keep(_ metadata: Metadata) throws -> BlobReference {
        try SampleSize.check(metadata)
        return try sink.keep(metadata)
    }

    func keep(_ detail: SampleDetail) throws -> BlobReference {
        guard let json = detail.json() else { return .noBlob }
        return try sink.keep(detail: json, attachment: .noBlob)
    }

    func keep(syncedID: UUID) throws -> BlobReference { try sink.keep(syncedID: syncedID) }

    func keep(route: [RoutePoint]) throws -> BlobReference {
        try sink.keep(route: route)
    }
}

/// A series that has passed the validation, so that only each sample's numbers are left to check.
final class ValidSeries {
    let series: Series
    private let validation: SampleValidation
    /// The sink numbers a series at its first good sample, so that bad ones leave no trace.
    fileprivate var number: Int32?

    init(_ series: Series) throws {
        try SampleSize.check(series)
        self.series = series
        validation = try SampleValidation(
            type: series.type, unit: series.unit, isSummary: series.isSummary,
            stage: .recorded)
    }

    @inline(__always)
    func check(_ sample: PackedSample) throws(SampleFault) {
        try validation.check(start: sample.start, end: sample.end, value: sample.value)
    }
}

/// Takes packed samples, and hands them on in batches. The job flushes it after each importer.
final class PackedSampleWriter {
    private static let batchSize = 4096

    private let sink: any ImportSink
    private var batch: [PackedSample] = []

    init(_ sink: any ImportSink) { self.sink = sink }

    /// Adds a sample, with the number of `series` in place of its own.
    /// - Throws: `SampleFault` where the sample is not valid.
    @inline(__always)
    func append(_ sample: PackedSample, to series: ValidSeries) throws {
        try series.check(sample)
        var sample = sample
        sample.series = try series.number ?? register(series)
        batch.append(sample)
        if batch.count == Self.batchSize {
            try flush()
        }
    }

    func flush() throws {
        guard !batch.isEmpty else { return }
        try sink.append(batch)
        batch.removeAll(keepingCapacity: true)
    }

    private func register(_ series: ValidSeries) throws -> Int32 {
        let number = try sink.number(for: series.series)
        series.number = number
        return number
    }
}

extension PackedSample {
    /// A sample for ``PackedSampleWriter``, which fills in the series.
    init(start: Double, end: Double, value: Double, created: Double?) {
        self.init(start: start, end: end, value: value, created: created ?? .nan, series: 0)
    }
}
