import Foundation
import HealthCore
import ImportSupport

/// Adds one metric's numbers. It has up to a million points, so it keeps what they share.
final class QuantityWriter {
    /// The lowest and the highest reading of a period.
    struct Extremes: Hashable {
        let minimum: Double?
        let maximum: Double?

        func scaled(by scale: Double) -> Extremes {
            Extremes(minimum: minimum.map { $0 * scale }, maximum: maximum.map { $0 * scale })
        }
    }

    /// What picks a point's series.
    private struct Kind: Equatable {
        let source: String
        let isSummary: Bool
        let mayBeCut: Bool
    }

    private static let detailLimit = 20_000

    private let type: SampleType
    private let unit: HealthUnit
    private let entries: EntryWriter
    private var latest: (kind: Kind, series: ValidSeries)?
    private var details: [Extremes: BlobReference] = [:]

    init(_ type: SampleType, unit: HealthUnit, entries: EntryWriter) {
        self.type = type
        self.unit = unit
        self.entries = entries
    }

    func add(sample value: Double, from start: Date, to end: Date, source: String) throws {
        let sample = PackedSample(
            start: start.seconds, end: end.seconds, value: value, created: nil)
        try add(sample, as: Kind(source: source, isSummary: false, mayBeCut: false))
    }

    /// A summary of no length is an ordinary sample.
    func add(
        summary value: Double, extremes: Extremes, from start: Date, to end: Date, source: String,
        mayBeCut: Bool
    ) throws {
        guard end > start else {
            return try add(sample: value, from: start, to: end, source: source)
        }
        var sample = PackedSample(
            start: start.seconds, end: end.seconds, value: value, created: nil)
        sample.detail = try detail(with: extremes)
        try add(sample, as: Kind(source: source, isSummary: true, mayBeCut: mayBeCut))
    }

    private func add(_ sample: PackedSample, as kind: Kind) throws {
        if let latest, latest.kind == kind {
            return try entries.job.packedSamples.append(sample, to: latest.series)
        }
        let summary = kind.isSummary ? EntryWriter.Summary(mayBeCut: kind.mayBeCut) : nil
        let series = try entries.validated(
            entries.series(of: type, in: unit, source: kind.source, summary: summary))
        try entries.job.packedSamples.append(sample, to: series)
        entries.warnIfUnknown(unit, of: type)
        latest = (kind, series)
    }

    private func detail(with extremes: Extremes) throws -> BlobReference {
        guard extremes.minimum != nil || extremes.maximum != nil else { return .noBlob }
        if let kept = details[extremes] { return kept }
        var detail = SampleDetail()
        detail.figures["min"] = extremes.minimum
        detail.figures["max"] = extremes.maximum
        let kept = try entries.job.sink.keep(detail)
        if details.count == Self.detailLimit { details = [:] }
        details[extremes] = kept
        return kept
    }
}
