import Foundation
import HealthCore
import ImportSupport

/// Reads `Record` elements, which are nearly all of an export, without making a string for any.
///
/// What repeats from record to record (type, source, device, unit, metadata) is recognised by its
/// raw bytes. A bad record is thrown as an ``EntryFault``, with the scanner at the tag at fault.
struct RecordReader {
    struct Moment {
        let seconds: Double
        /// From UTC, in seconds.
        let offset: Int
    }

    /// A record's start tag, read.
    private struct Record {
        var sample: PackedSample
        let kind: RecordKind
    }

    private let job: ImportJob
    private let sink: ValidatingSink
    private let writer: PackedSampleWriter
    private var kinds = RecordKindCache()
    private var metadata: MetadataCache
    private var dates = DateReader()
    private var heartbeats = HeartbeatList()
    /// For a file with no date of its own.
    private(set) var latestEnd: Moment?

    init(job: ImportJob) {
        self.job = job
        sink = job.sink
        writer = job.packedSamples
        metadata = MetadataCache(sink: job.sink)
    }

    var hasMetBuddhistYear: Bool { dates.hasMetBuddhistYear }
    var zoneCounts: [String: Int] { metadata.zoneCounts }

    /// Reads the record at the scanner's present tag.
    mutating func read(from scanner: inout XMLScanner, token: XMLScanner.Token) throws {
        let record = try readStartTag(from: scanner, token: token)
        try finish(record, from: &scanner)
    }

    /// Reads a record inside a correlation or a workout, which the export has on its own too.
    mutating func readMember(from scanner: inout XMLScanner, token: XMLScanner.Token) throws
        -> SampleReference
    {
        var record = try readStartTag(from: scanner, token: token)
        record.sample.isRepeat = true
        try finish(record, from: &scanner)
        return SampleReference(
            type: record.kind.plainSeries.series.type, start: Date(seconds: record.sample.start),
            value: record.sample.value)
    }

    private mutating func readStartTag(from scanner: borrowing XMLScanner, token: XMLScanner.Token)
        throws -> Record
    {
        guard token == .start else { throw BadEntry("its tag is not well-formed") }
        var fields = RecordFields<Bytes>()
        var startText = Bytes.empty
        var endText = Bytes.empty
        var valueText = Bytes.empty
        var created: Double?
        metadata.beginRecord()
        for index in 0..<scanner.attributeCount {
            let name = scanner[index].name
            let text = scanner[index].value
            // Going by the length first leaves one or two names to compare.
            switch name.count {
            case 4 where name.equals("type"): fields.type = text
            case 4 where name.equals("unit"): fields.unit = text
            case 5 where name.equals("value"): valueText = text
            case 6 where name.equals("device"): fields.device = text
            case 6 where name.equals("source"): fields.source = text
            case 7 where name.equals("endDate"): endText = text
            case 9 where name.equals("startDate"): startText = text
            case 10 where name.equals("sourceName"): fields.source = text
            case 12 where name.equals("creationDate"): created = dates.read(text)
            case 13 where name.equals("sourceVersion"): fields.sourceVersion = text
            // iOS 8 wrote metadata as further attributes.
            default: metadata.add(key: name, value: text)
            }
        }
        guard let start = dates.read(startText) else { throw Self.badDate("startDate", startText) }
        guard let end = dates.read(endText) else { throw Self.badDate("endDate", endText) }

        let number = valueText.number
        if number == nil { fields.word = valueText }
        let kind = try kinds.kind(of: fields)
        guard let value = number ?? kind.categoryValue else {
            throw BadEntry("its value “\(XMLText.decode(valueText).excerpt)” is not a number")
        }
        let sample = PackedSample(start: start, end: end, value: value, created: created)
        return Record(sample: sample, kind: kind)
    }

    /// Reads what is inside the record, and hands it on.
    private mutating func finish(_ record: Record, from scanner: inout XMLScanner) throws {
        var sample = record.sample
        if !scanner.isEmptyElement {
            // The writer checks too, but by then the scanner has left the record's first line.
            try record.kind.plainSeries.check(sample)
            try readChildren(from: &scanner, recordStart: sample.start)
        }
        let kept = try metadata.endRecord()
        sample.metadata = kept.reference
        if !heartbeats.isEmpty || kept.isSummary {
            var detail = SampleDetail()
            detail.heartbeats = heartbeats.removeAll()
            detail.figures = kept.summaryFigures ?? [:]
            sample.detail = try sink.keep(detail)
        }
        let series = try record.kind.series(with: kept)
        try writer.append(sample, to: series)

        if kinds.hasMetInvalidText || metadata.hasMetInvalidText {
            scanner.noteInvalidText()
        }
        if sample.end > latestEnd?.seconds ?? -.infinity {
            latestEnd = Moment(seconds: sample.end, offset: dates.offset)
        }
    }

    private mutating func readChildren(from scanner: inout XMLScanner, recordStart: Double) throws {
        while true {
            let token = try scanner.next()
            let name = scanner.name
            if token == .end, name.equals("Record") {
                return
            } else if token == .start, name.equals("MetadataEntry") {
                metadata.add(key: scanner.value(of: "key"), value: scanner.value(of: "value"))
            } else if token == .start, name.equals("InstantaneousBeatsPerMinute") {
                heartbeats.add(
                    rate: scanner.value(of: "bpm"), clock: scanner.value(of: "time"),
                    recordStart: recordStart)
            } else if token == .end, name.equals("HeartRateVariabilityMetadataList") {
                continue
            } else if token == .endOfFile {
                throw Damage("it breaks off in the middle of a record")
            } else if ExportReader.topLevelNames.contains(name.string) {
                scanner.pushBack()
                return
            } else if token == .malformed {
                heartbeats = HeartbeatList()
                throw BadEntry("a tag in it is not well-formed")
            } else if token == .start, !name.equals("HeartRateVariabilityMetadataList") {
                job.findings.count(unknownElement: name.string)
            }
        }
    }

    private static func badDate(_ attribute: String, _ text: Bytes) -> BadEntry {
        BadEntry("its \(attribute) “\(text.string.excerpt)” is not a date with an offset")
    }
}
