import HealthCore
import ImportSupport
import JSONText

/// Makes rows of spooled samples. The spool has its own numbers for series, metadata and details,
/// and this turns them into the store's.
final class SpooledRowMaker {
    private struct RecentMetadata {
        var reference = BlobReference.noBlob
        var id = SampleRow.noID
    }

    /// A prime, so that references which are evenly spaced still fall in different slots.
    private static let recentMetadataSlots = 61
    private static let cacheLimit = 50_000

    private let transaction: Transaction
    private let spool: Spool
    private let digests: BackgroundDigests
    private let plainDetails: DetailWriter
    /// By the spool's number for the series.
    private var spooledSeries: [MatchableSeries] = []
    private var arrivalStamp: Double?
    private var sharedDetailIDs: [BlobReference: Int] = [:]
    private var metadataIDs: [BlobReference: Int] = [:]
    /// A few texts alternate in most types, and hashing for every sample would show in the time.
    private var recentMetadata = Array(repeating: RecentMetadata(), count: recentMetadataSlots)

    init(_ transaction: Transaction, spool: Spool, digests: BackgroundDigests) {
        self.digests = digests
        self.transaction = transaction
        self.spool = spool
        plainDetails = DetailWriter(transaction.connection)
    }

    /// The store's id for each of the spool's series.
    var seriesIDs: [Int] { spooledSeries.map(\.id) }

    /// Adds the series to the store that the spool has gained since the last call.
    func registerNewSeries() throws {
        let hasDistance = spool.types.contains(.distanceWalkingRunning)
        for claimed in spool.series.dropFirst(spooledSeries.count) {
            var series = try transaction.admitting(claimed)
            if series.type == .stepCount, series.isSummary, !hasDistance {
                series.delivery.isStepsAlone = true
            }
            let type = try transaction.lookups.registerType(of: series)
            let stored = try transaction.lookups.register(series, of: type)
            spooledSeries.append(MatchableSeries(stored))
        }
    }

    func series(of sample: PackedSample) -> MatchableSeries {
        spooledSeries[Int(sample.series)]
    }

    /// The row for a sample, without its detail. `storeDetail(of:in:)` gives that.
    func row(from sample: PackedSample, tag: Int) throws -> SampleRow {
        let series = series(of: sample)
        let created = series.needsStamp && sample.created.isNaN ? try stamp() : sample.created
        return SampleRow(
            start: sample.start,
            tag: tag,
            duration: sample.duration,
            value: sample.value,
            creationDelay: created - sample.end,
            seriesID: series.id,
            metadataID: try metadataID(of: sample))
    }

    /// Copies a sample's detail and attachment to the store, and gives the `detailID` for its row.
    /// Call `flushDetails()` after a type's last.
    func storeDetail(of sample: PackedSample, in type: StoredType) throws -> Int {
        guard sample.hasDetail else { return SampleRow.noID }
        if let id = sharedDetailIDs[sample.detail] { return id }
        guard case .json(let json, let blob) = try spool.detail(sample.detail) else {
            return SampleRow.noID
        }
        if type.kind == .quantity, blob == .noBlob {
            return try storePlainDetail(json, of: sample)
        }
        try flushDetails()
        let attachment = blob == .noBlob ? nil : try spool.blob(blob)
        guard type.kind == .workout, let route = attachment else {
            return try transaction.insertDetail(
                json: json, attachment: attachment, of: type.sampleType)
        }
        let id = try transaction.insertDetail(json: json, route: nil)
        try transaction.attach(route, as: .route, toDetail: id)
        if !digests.add(routeOf: sample.detail, detailID: id) {
            try transaction.addDigest(ofRoute: route, detailID: id)
        }
        return id
    }

    func flushDetails() throws { try plainDetails.flush() }

    private func storePlainDetail(_ json: String, of sample: PackedSample) throws -> Int {
        guard series(of: sample).isSummary,
            try JSON(parsing: json.utf8).members.map(\.key) == ["figures"]
        else { return try plainDetails.add(json: json) }

        let id = try transaction.sharedDetailID(forJSON: json)
        if sharedDetailIDs.count > Self.cacheLimit { sharedDetailIDs = [:] }
        sharedDetailIDs[sample.detail] = id
        return id
    }

    private func stamp() throws -> Double {
        let stamp = try arrivalStamp ?? transaction.nextArrivalStamp()
        arrivalStamp = stamp
        return stamp
    }

    func metadataID(of sample: PackedSample) throws -> Int {
        let reference = sample.metadata
        guard reference != .noBlob else { return SampleRow.noID }
        let slot = Int(reference) % Self.recentMetadataSlots
        if recentMetadata[slot].reference == reference { return recentMetadata[slot].id }

        let id =
            try metadataIDs[reference] ?? transaction.metadataID(forJSON: spool.blob(reference))
        if metadataIDs.count > Self.cacheLimit { metadataIDs = [:] }
        metadataIDs[reference] = id
        recentMetadata[slot] = RecentMetadata(reference: reference, id: id)
        return id
    }
}
