import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Remembers what runs of raw bytes stood for. The last one is checked first, since records come in runs.
struct BytesCache<Value> {
    private static var capacity: Int { 20_000 }

    /// The fields so far, each followed by a zero, in the first `length` bytes.
    private var key = [UInt8](repeating: 0, count: 1024)
    private var length = 0
    private var lastKey: [UInt8] = []
    private(set) var last: Value?
    private var known: [Data: Value] = [:]

    var isEmpty: Bool { length == 0 }

    mutating func begin() { length = 0 }

    @inline(__always)
    mutating func add(_ field: Bytes) {
        let (start, end) = (length, length + field.count + 1)
        if end > key.count { key += repeatElement(0, count: end) }
        key.withUnsafeMutableBytes { key in
            if let from = field.baseAddress {
                key.baseAddress?.advanced(by: start).copyMemory(from: from, byteCount: field.count)
            }
            key[end - 1] = 0
        }
        length = end
    }

    /// Makes `last` the value for the fields added since `begin`.
    @inline(__always)
    mutating func look(orMake make: ([String]) throws -> Value) rethrows {
        if length != lastKey.count || memcmp(key, lastKey, length) != 0 { try lookUp(make) }
    }

    private mutating func lookUp(_ make: ([String]) throws -> Value) rethrows {
        lastKey = Array(key[..<length])
        last = known[Data(lastKey)]
        guard last == nil else { return }
        last = try make(
            lastKey.dropLast().split(separator: 0, omittingEmptySubsequences: false).map {
                $0.withUnsafeBytes { XMLText.decode($0) }
            })
        if known.count >= Self.capacity { known = [:] }
        known[Data(lastKey)] = last
    }
}

/// Finds the series of a record from its attributes.
struct SeriesCache {
    struct Parts {
        var (type, unit, source, version, device) = (
            Bytes.none, Bytes.none, Bytes.none, Bytes.none, Bytes.none
        )
        /// The value, where it is not a number.
        var word = Bytes.none
    }

    private final class Entry {
        let series: Series
        let categoryValue: Double
        let fault: String?
        let needsNumber: Bool
        let word: String
        /// For each combination of typed-in and summary; -1 until the sink has numbered it.
        var numbers: [Int32] = [-1, -1, -1, -1]

        init(_ fields: [String]) {
            let (type, unit) = (
                SampleType(identifier: fields[0]),
                HealthUnit(fields[1].isEmpty ? "count" : fields[1])
            )
            let category = type.categoryValue(named: fields[5])
            (word, needsNumber, categoryValue) = (
                fields[5], type.kind == .quantity, Double(category.rawValue)
            )
            series = Series(
                type: type,
                label: needsNumber ? unit.symbol : category.rawValue < 0 ? category.name : nil,
                source: Source(
                    fields[2].isEmpty ? "Unknown" : fields[2],
                    version: fields[3].isEmpty ? nil : fields[3]),
                device: Device(exported: fields[4]), origin: .export)
            if fields[0].isEmpty || fields.count != 6 || type.kind == .correlation
                || type.kind == .workout
            {
                fault = "it has no valid type"
            } else if let unitFault = type.fault(inUnit: unit) {
                fault = fields[1].isEmpty ? "it has no unit" : unitFault
            } else {
                fault = nil
            }
        }
    }

    private var cache = BytesCache<Entry>()
    private let sink: any ImportSink

    init(sink: any ImportSink) { self.sink = sink }

    var type: SampleType? { cache.last?.series.type }
    var categoryValue: Double { cache.last?.categoryValue ?? 0 }

    /// - Returns: Why a record with these parts cannot be kept.
    mutating func select(_ parts: Parts, hasNumber: Bool) -> String? {
        cache.begin()
        cache.add(parts.type)
        cache.add(parts.unit)
        cache.add(parts.source)
        cache.add(parts.version)
        cache.add(Self.withoutAddress(parts.device))
        cache.add(parts.word)
        cache.look(orMake: Entry.init)
        guard let entry = cache.last else { return nil }
        return entry.fault
            ?? (entry.needsNumber && !hasNumber
                ? "its value “\(entry.word.prefix(40))” is not a number" : nil)
    }

    func number(wasUserEntered: Bool, isSummary: Bool) throws -> Int32 {
        guard let entry = cache.last else { return 0 }
        let index = (wasUserEntered ? 1 : 0) + (isSummary ? 2 : 0)
        if entry.numbers[index] < 0 {
            var series = entry.series
            (series.wasUserEntered, series.isSummary, series.origin) = (
                wasUserEntered, isSummary, isSummary ? .phone : .export
            )
            entry.numbers[index] = try sink.number(for: series)
        }
        return entry.numbers[index]
    }

    /// A device begins with its address in the phone's memory, which differs from record to record.
    @inline(__always)
    private static func withoutAddress(_ device: Bytes) -> Bytes {
        guard device.hasPrefix("&lt;&lt;HKDevice: 0x") else { return device }
        var index = 20
        while index < device.count, device[index] != UInt8(ascii: ",") { index += 1 }
        return device.part(index..<device.count)
    }
}

/// Finds the stored metadata for a record's entries.
struct MetadataCache {
    struct Entry {
        var reference: BlobReference = 0
        var wasUserEntered = false
        /// A place in `zones`.
        var zone: Int?
        /// The figures of a summary that Genki itself exported.
        var summary: [String: Double]?
    }

    private var cache = BytesCache<Entry>()
    private var zones: [(name: String, count: Int)] = []
    private let sink: any ImportSink

    init(sink: any ImportSink) { self.sink = sink }

    var zoneCounts: [String: Int] { Dictionary(zones, uniquingKeysWith: +) }

    mutating func begin() { cache.begin() }

    mutating func add(key: Bytes, value: Bytes) {
        cache.add(key)
        cache.add(value)
    }

    mutating func resolve() throws -> Entry {
        guard !cache.isEmpty else { return Entry() }
        try cache.look { fields in
            var metadata = Metadata(
                stride(from: 0, to: fields.count - 1, by: 2).map {
                    (fields[$0], .text(fields[$0 + 1]))
                }
            ) { $1 }
            var entry = Entry(wasUserEntered: metadata[MetadataKey.wasUserEntered]?.number == 1)
            if let figures = metadata.removeValue(forKey: MetadataKey.summary) {
                entry.summary =
                    SampleDetail(json: ["figures": try? JSON(parsing: figures.description.utf8)])
                    .figures
            }
            if let name = metadata[MetadataKey.timeZone]?.description, zones.count < 1000 {
                if !zones.contains(where: { $0.name == name }) { zones.append((name, 0)) }
                entry.zone = zones.firstIndex { $0.name == name }
            }
            entry.reference = try sink.keep(metadata)
            return entry
        }
        if let zone = cache.last?.zone { zones[zone].count += 1 }
        return cache.last ?? Entry()
    }
}
