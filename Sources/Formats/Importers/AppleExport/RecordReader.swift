import Foundation
import HealthCore
import HealthJSON
import ImportSupport

/// Reads `Record` elements, which are nearly all of an export, without making a string for any of them.
///
/// What repeats from record to record (type, source, device, unit, metadata) is recognised by its raw bytes.
struct RecordReader {
    private static let batchSize = 4096

    private var batch: [PackedSample] = []
    private var series: SeriesCache
    private var metadata: MetadataCache
    private var dates = DateReader()
    private var beats = HeartbeatList()
    private let sink: any ImportSink
    private var latestEnd = -Double.infinity
    private var latestOffset = 0
    /// The last record that was read inside a correlation.
    private(set) var lastReference: SampleReference?

    init(sink: any ImportSink) {
        self.sink = sink
        series = SeriesCache(sink: sink)
        metadata = MetadataCache(sink: sink)
    }

    var zoneCounts: [String: Int] { metadata.zoneCounts }

    /// The end and the offset of the latest record, for a file with no date of its own.
    var latest: (seconds: Int, at: Date)? {
        latestEnd.isFinite ? (latestOffset, Date(seconds: latestEnd)) : nil
    }

    mutating func flush() throws {
        try sink.append(batch)
        batch.removeAll(keepingCapacity: true)
    }

    /// Reads the record at the scanner's present tag. Where it is bad, says where and why.
    mutating func read(from scanner: inout XMLScanner, token: XMLScanner.Token, isRepeat: Bool)
        throws -> (
            line: Int, fault: String
        )?
    {
        guard token == .start else { return (scanner.line(), "its tag is not well-formed") }
        var sample = PackedSample(start: .nan, end: .nan, value: .nan, created: .nan, series: 0)
        if let fault = readAttributes(from: scanner, into: &sample) {
            return (scanner.line(), fault)
        }
        if !scanner.isEmptyElement, let line = try readChildren(from: &scanner, start: sample.start)
        {
            return (line, "a tag in it is not well-formed")
        }
        let entry = try metadata.resolve()
        (sample.metadata, sample.isRepeat) = (entry.reference, isRepeat)
        sample.series = try series.number(
            wasUserEntered: entry.wasUserEntered, isSummary: entry.summary != nil)
        if !beats.isEmpty || entry.summary != nil {
            var detail = SampleDetail()
            (detail.heartbeats, detail.figures) = (beats.take(), entry.summary ?? [:])
            sample.detail = try detail.json().map { try sink.keep(detail: $0, route: 0) } ?? 0
        }
        if isRepeat {
            lastReference = series.type.map {
                SampleReference(type: $0, start: Date(seconds: sample.start), value: sample.value)
            }
        }
        batch.append(sample)
        if batch.count == Self.batchSize { try flush() }
        return nil
    }

    private mutating func readAttributes(
        from scanner: borrowing XMLScanner, into sample: inout PackedSample
    ) -> String? {
        var parts = SeriesCache.Parts()
        var (start, end, value) = (Bytes.none, Bytes.none, Bytes.none)
        metadata.begin()
        for index in 0..<scanner.attributeCount {
            let (name, text) = (scanner[index].name, scanner[index].value)
            switch name.count {
            case 4 where name.equals("type"): parts.type = text
            case 4 where name.equals("unit"): parts.unit = text
            case 5 where name.equals("value"): value = text
            case 6 where name.equals("device"): parts.device = text
            case 7 where name.equals("endDate"): end = text
            case 9 where name.equals("startDate"): start = text
            case 10 where name.equals("sourceName"), 6 where name.equals("source"):
                parts.source = text
            case 12 where name.equals("creationDate"): sample.created = dates.read(text) ?? .nan
            case 13 where name.equals("sourceVersion"): parts.version = text
            // iOS 8 wrote metadata as further attributes.
            default: metadata.add(key: name, value: text)
            }
        }
        guard let startSeconds = dates.read(start) else {
            return "its startDate “\(start.string.prefix(40))” is not a date with an offset"
        }
        guard let endSeconds = dates.read(end) else {
            return "its endDate “\(end.string.prefix(40))” is not a date with an offset"
        }
        let number = value.number
        if number == nil { parts.word = value }
        if let fault = series.select(parts, hasNumber: number != nil) { return fault }
        (sample.start, sample.end, sample.value) = (
            startSeconds, endSeconds, number ?? series.categoryValue
        )
        if endSeconds > latestEnd { (latestEnd, latestOffset) = (endSeconds, dates.offset) }
        return Sample.fault(start: sample.start, end: sample.end, value: sample.value)
    }

    /// - Returns: The line of a tag that cannot be read.
    private mutating func readChildren(from scanner: inout XMLScanner, start: Double) throws -> Int?
    {
        while true {
            let token = try scanner.next()
            if token == .end, scanner.name.equals("Record") { return nil }
            if token == .start, scanner.name.equals("MetadataEntry") {
                metadata.add(key: scanner.value(of: "key"), value: scanner.value(of: "value"))
            } else if token == .start, scanner.name.equals("InstantaneousBeatsPerMinute") {
                beats.add(
                    rate: scanner.value(of: "bpm"), clock: scanner.value(of: "time"),
                    recordStart: start)
            } else if token == .end, scanner.name.equals("HeartRateVariabilityMetadataList") {
                continue
            } else if token == .endOfFile {
                throw Damage("it breaks off in the middle of a record")
            } else if ExportReader.topLevel.contains(scanner.name.string) {
                scanner.pushBack()
                return nil
            } else if token == .malformed {
                _ = beats.take()
                return scanner.line()
            }
        }
    }
}

extension XMLScanner {
    @inline(__always)
    func value(of attribute: StaticString) -> Bytes {
        for index in 0..<attributeCount where self[index].name.equals(attribute) {
            return self[index].value
        }
        return .none
    }
}
