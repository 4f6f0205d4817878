import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

extension HealthStore {
    /// Saves samples, all or none.
    ///
    /// ```swift
    /// try await store.save([Sample(.stepCount, 800, from: start, to: end)])
    /// ```
    ///
    /// Saving a sample again changes nothing. Of samples that share a
    /// ``/HealthCore/MetadataKey/syncIdentifier``, a higher version replaces the stored one and any
    /// other is ignored, so a retry is harmless.
    /// - Throws: ``/HealthCore/HealthError`` with the reason where a sample is not valid or may not
    ///   be written.
    public func save(_ samples: [Sample]) async throws {
        try await write { try $0.save(samples) }
    }

    /// Saves one sample.
    public func save(_ sample: Sample) async throws {
        try await save([sample])
    }
}

extension Transaction {
    package func save(_ samples: [Sample]) throws {
        for sample in samples { try sample.validate() }
        for sample in samples { try insert(sample) }
        if samples.contains(where: { $0.record != nil }) { try hideEarlierVersionsOfRecords() }
    }

    private func insert(_ sample: Sample) throws {
        try requireWriting(sample.type)
        let series = try admitting(Series(of: sample, origin: .saved))
        let type = try lookups.registerType(of: series)
        let storedSeries = try lookups.register(series, of: type)
        guard let key = SampleRow.Key(uuid: sample.id, of: sample) else {
            throw HealthError(
                .invalid,
                """
                \(sample.id.text) is not the UUID of a \(sample.type.name) sample that starts then.
                """)
        }
        let wasSavedBefore = try row(of: type, at: key) != nil
        guard !wasSavedBefore, try !ownsRow(withExternalID: sample.detail.externalID, of: type),
            try claimSyncIdentifier(
                in: sample.metadata, at: key, in: type, client: client, ties: .keepHolder)
        else { return }

        for member in sample.members { try insert(member) }
        var row = try makeRow(of: sample, series: storedSeries, tag: key.tag)
        row.creationDelay = (sample.created ?? now).seconds - row.end
        try writer(for: type).put(row)
        try setExternalID(sample.detail.externalID, at: key, of: type)
    }

    /// Stores a sample's metadata and detail, and makes the row that points to them.
    /// - Parameter encodedRoute: The route, for a sample that does not carry it.
    func makeRow(
        of sample: Sample, series: StoredSeries, tag: Int, encodedRoute: [UInt8]? = nil
    ) throws -> SampleRow {
        var row = SampleRow(
            start: sample.start.seconds,
            tag: tag,
            duration: sample.end.seconds - sample.start.seconds,
            value: sample.storedValue,
            creationDelay: (sample.created?.seconds ?? .nan) - sample.end.seconds,
            seriesID: series.id)
        row.metadataID = try metadataID(for: sample.metadata)
        if let detail = sample.detailJSON {
            row.detailID = try insertDetail(
                json: detail.text, attachment: sample.encodedAttachment ?? encodedRoute,
                of: sample.type)
        }
        return row
    }
}
