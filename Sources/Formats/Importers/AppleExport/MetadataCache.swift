import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Finds the kept metadata for a record's entries, from their raw bytes.
struct MetadataCache {
    /// Metadata that the sink has, and what it says of its record.
    struct Kept {
        var reference = BlobReference.noBlob
        var wasUserEntered = false
        /// The figures of a summary that Genki itself exported.
        var summaryFigures: [String: Double]?
        var delivery = Delivery()
        fileprivate var zoneIndex: Int?

        var isSummary: Bool { summaryFigures != nil }
    }

    private struct Zone {
        let name: String
        var recordCount = 0
    }

    /// More than the world has.
    private static let zoneLimit = 1000

    private let sink: ValidatingSink
    private var cache = BytesCache<Kept>()
    private var zones: [Zone] = []

    init(sink: ValidatingSink) { self.sink = sink }

    var hasMetInvalidText: Bool { cache.hasMetInvalidText }

    /// How many records name each time zone.
    var zoneCounts: [String: Int] {
        Dictionary(uniqueKeysWithValues: zones.map { ($0.name, $0.recordCount) })
    }

    mutating func beginRecord() { cache.begin() }

    mutating func add(key: Bytes, value: Bytes) {
        // The record is refused at its end.
        guard cache.length <= SampleSize.metadataLimit else { return }
        cache.add(key)
        cache.add(value)
    }

    mutating func endRecord() throws -> Kept {
        guard cache.hasFields else { return Kept() }
        guard cache.length <= SampleSize.metadataLimit else { throw SampleSize.tooMuchMetadata }
        let kept = try cache.value { try Self.keep($0, in: sink, zones: &zones) }
        if let index = kept.zoneIndex {
            zones[index].recordCount += 1
        }
        return kept
    }

    /// - Parameter texts: Keys and values in turn.
    private static func keep(_ texts: [String], in sink: ValidatingSink, zones: inout [Zone]) throws
        -> Kept
    {
        var metadata = Metadata()
        for index in stride(from: 0, to: texts.count - 1, by: 2) {
            metadata[texts[index]] = .text(texts[index + 1])
        }
        var kept = Kept()
        kept.wasUserEntered = metadata[MetadataKey.wasUserEntered]?.number == 1
        if let summary = metadata.removeValue(forKey: MetadataKey.summary) {
            let figures = try? JSON(parsing: summary.description.utf8)
            kept.summaryFigures = SampleDetail(json: ["figures": figures]).figures
        }
        kept.delivery = metadata.removeDelivery()
        if let name = metadata[MetadataKey.timeZone]?.description.cutToNameLength,
            zones.count < zoneLimit
        {
            if !zones.contains(where: { $0.name == name }) {
                zones.append(Zone(name: name))
            }
            kept.zoneIndex = zones.firstIndex { $0.name == name }
        }
        kept.reference = try sink.keep(metadata)
        return kept
    }
}

extension Metadata {
    /// Takes out what Genki's own export put in for a phone app's sample.
    mutating func removeDelivery() -> Delivery {
        guard let text = removeValue(forKey: MetadataKey.delivery)?.description,
            let json = try? JSON(parsing: text.utf8)
        else { return Delivery() }
        return Delivery(json: json)
    }
}
