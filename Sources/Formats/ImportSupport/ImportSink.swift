import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Holds what is being imported until a store merges it. Any thread may call it.
///
/// Its requirements take packed samples on trust. Importers therefore get it only behind a
/// wrapper that validates, and other code calls ``append(_:origin:route:)``.
package protocol ImportSink: AnyObject, Sendable {
    /// The same series always gets the same number.
    func number(for series: Series) throws -> Int32
    func keep(_ bytes: [UInt8]) throws -> BlobReference
    /// - Parameter attachment: A workout's route, or a record's own attachment.
    func keep(detail: JSON, attachment: BlobReference) throws -> BlobReference
    /// The detail of a sample that has nothing but HealthKit's UUID.
    func keep(syncedID: UUID) throws -> BlobReference
    func append(_ samples: [PackedSample]) throws
}

extension ImportSink {
    package func keep(_ metadata: Metadata) throws -> BlobReference {
        metadata.isEmpty ? .noBlob : try keep(Array(metadata.json.text.utf8))
    }

    package func keep(route: [RoutePoint]) throws -> BlobReference {
        route.isEmpty ? .noBlob : try keep(RouteCoding.encode(route))
    }

    /// Validates a sample, packs it and adds it.
    /// - Parameter keptRoute: A route that is already kept, for a sample with none of its own.
    /// - Throws: `SampleFault` where the sample is not valid.
    package func append(
        _ sample: Sample, origin: Series.Origin, route keptRoute: BlobReference = .noBlob
    ) throws {
        try SampleValidation.check(sample, stage: .recorded)
        var packed = PackedSample(
            start: sample.start.seconds, end: sample.end.seconds, value: sample.storedValue,
            created: sample.created?.seconds ?? .nan,
            series: try number(for: Series(of: sample, origin: origin)))
        packed.metadata = try keep(sample.metadata)
        if let detail = sample.detailJSON {
            let attachment = try sample.encodedAttachment.map { try keep($0) } ?? keptRoute
            packed.detail = try keep(detail: detail, attachment: attachment)
        }
        try append([packed])
    }
}

extension Sample {
    /// The large part that it carries: a route, or a record's attachment.
    package var encodedAttachment: [UInt8]? {
        if !route.isEmpty { return RouteCoding.encode(route) }
        return attachment.isEmpty ? nil : attachment
    }
}
