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
    func keep(detail: JSON, route: BlobReference) throws -> BlobReference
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
        if let detail = sample.detail.json(workout: sample.workout) {
            let route = sample.route.isEmpty ? keptRoute : try keep(route: sample.route)
            packed.detail = try keep(detail: detail, route: route)
        }
        try append([packed])
    }
}
