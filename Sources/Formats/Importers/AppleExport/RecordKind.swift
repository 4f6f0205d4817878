import HealthCore
import ImportSupport

/// What records share that differ only in their times, number and metadata.
final class RecordKind {
    /// The series of those that were not typed in and are no summaries, which is nearly all.
    let plainSeries: ValidSeries
    /// The number that a category's word stands for. Nil for a quantity.
    let categoryValue: Double?
    private var typedInSeries: ValidSeries?
    private var phoneSeries: [Series: ValidSeries] = [:]

    fileprivate init(_ fields: RecordFields<String>) throws {
        let type = SampleType(identifier: fields.type)
        guard !fields.type.isEmpty, type.isQuantityOrCategory else {
            throw BadEntry("it has no valid type")
        }
        var series = Series(
            type: type, label: nil,
            source: Source(
                fields.source.isEmpty ? Source.unknownName : fields.source,
                version: fields.sourceVersion.isEmpty ? nil : fields.sourceVersion),
            device: Device(exported: fields.device), origin: .export)
        if type.kind == .quantity {
            series.label = fields.unit.isEmpty ? "count" : fields.unit
            categoryValue = nil
        } else {
            let category = type.categoryValue(named: fields.word)
            series.label = category.isUnknown ? category.name : nil
            categoryValue = Double(category.rawValue)
        }
        do {
            plainSeries = try ValidSeries(series)
        } catch SampleFault.wrongUnit where fields.unit.isEmpty {
            throw BadEntry("it has no unit")
        }
    }

    @inline(__always)
    func series(with metadata: MetadataCache.Kept) throws -> ValidSeries {
        if metadata.isSummary || !metadata.delivery.isPlain {
            return try seriesFromPhoneApp(with: metadata)
        }
        return metadata.wasUserEntered ? try seriesTypedIn() : plainSeries
    }

    private func seriesTypedIn() throws -> ValidSeries {
        if let typedInSeries {
            return typedInSeries
        }
        var series = plainSeries.series
        series.wasUserEntered = true
        let valid = try ValidSeries(series)
        typedInSeries = valid
        return valid
    }

    /// Only Genki's own export has summaries and deliveries, and it had them from a phone app.
    private func seriesFromPhoneApp(with metadata: MetadataCache.Kept) throws -> ValidSeries {
        var series = plainSeries.series
        series.wasUserEntered = metadata.wasUserEntered
        series.isSummary = metadata.isSummary
        series.delivery = metadata.delivery
        series.origin = .phone
        let valid = try phoneSeries[series] ?? ValidSeries(series)
        phoneSeries[series] = valid
        return valid
    }
}

/// The attributes that tell a record's kind, as raw bytes or decoded.
struct RecordFields<Text> {
    var type: Text
    var unit: Text
    var source: Text
    var sourceVersion: Text
    var device: Text
    /// The value, where it is not a number.
    var word: Text
}

extension RecordFields<Bytes> {
    init() {
        self.init(
            type: .empty, unit: .empty, source: .empty, sourceVersion: .empty, device: .empty,
            word: .empty)
    }
}

/// Finds a record's kind from the raw bytes of its attributes.
struct RecordKindCache {
    private static var fieldCount: Int { 6 }
    private static var deviceAddressPrefix: StaticString { "&lt;&lt;HKDevice: 0x" }

    private var cache = BytesCache<RecordKind>()

    var hasMetInvalidText: Bool { cache.hasMetInvalidText }

    /// - Throws: ``EntryFault`` where no record of that kind can be kept.
    mutating func kind(of fields: RecordFields<Bytes>) throws -> RecordKind {
        cache.begin()
        cache.add(fields.type)
        cache.add(fields.unit)
        cache.add(fields.source)
        cache.add(fields.sourceVersion)
        cache.add(Self.withoutAddress(fields.device))
        cache.add(fields.word)
        return try cache.value { texts in
            // A zero in a field parts it in two.
            guard texts.count == Self.fieldCount else { throw BadEntry("it has a zero byte") }
            return try RecordKind(
                RecordFields(
                    type: texts[0], unit: texts[1], source: texts[2], sourceVersion: texts[3],
                    device: texts[4], word: texts[5]))
        }
    }

    /// A device begins with its address in the phone's memory, which differs from record to record.
    @inline(__always)
    private static func withoutAddress(_ device: Bytes) -> Bytes {
        guard device.hasPrefix(deviceAddressPrefix) else { return device }
        var index = deviceAddressPrefix.utf8CodeUnitCount
        while index < device.count, device[index] != UInt8(ascii: ",") { index += 1 }
        return device.part(index..<device.count)
    }
}
