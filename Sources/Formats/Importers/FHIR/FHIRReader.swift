import Foundation
import HealthCore
import ImportSupport
import JSONText

/// Finds the resources in a file, and adds each as a sample that has its text attached.
struct FHIRReader {
    /// What is known of where a file came from.
    struct Origin {
        var kind: Series.Origin
        var received: Date?
        var provider = ClinicalRecord.unknownProvider
        var url: String?
        var fhirVersion: String?
    }

    private let entries: EntryWriter
    private let origin: Origin
    private let window: JSONReader.Window
    /// The file's text between two offsets.
    private let text: (Range<Int>) throws -> [UInt8]

    init(for file: InputFile, origin: Origin, job: ImportJob) throws {
        entries = EntryWriter(for: file, job: job)
        self.origin = origin
        // An export has thousands of small ones, which are not worth a scratch file each.
        if let size = file.size, size <= ByteCount.megabyte {
            let all = try file.text().allBytes(megabytes: 4)
            window = { Array(all.dropFirst($0)) }
            text = { Array(all[$0]) }
        } else if let json = try file.json() {
            window = json.window
            text = json.bytes(in:)
        } else {
            throw Damage("it is not JSON")
        }
    }

    func readAll() throws {
        var reader = JSONReader(window: window)
        do {
            repeat {
                try read(at: &reader)
            } while try reader.peek() != nil
        } catch let error as JSONSyntaxError {
            throw Damage(error.description)
        }
    }

    /// A bundle's entries are read one by one, so that it may be of any size.
    private func read(at reader: inout JSONReader) throws {
        if try reader.isAtArray() { return try reader.elements(read) }
        let start = reader.offset
        let line = reader.line
        var members: [JSON.Member] = []
        var room = JSONReader.Room()
        try reader.members { reader, key in
            if key == "entry", try reader.isAtArray() {
                try reader.elements(readBundleEntry)
            } else {
                members.append(JSON.Member(key, try reader.value(within: &room)))
            }
        }
        let place = start..<reader.offset
        try entries.attempt("the records", line: line) { try add(.object(members), at: place) }
    }

    private func readBundleEntry(at reader: inout JSONReader) throws {
        try reader.members { reader, key in
            if key == "resource", try reader.isAtObject() {
                try read(at: &reader)
            } else {
                try reader.skipValue()
            }
        }
    }

    private func add(_ json: JSON, at place: Range<Int>) throws {
        let resource = FHIRResource(json, type: try type(of: json))
        guard resource.type != "Bundle" else { return }
        guard var record = resource.record else {
            return entries.passOver("\(resource.type) resources")
        }
        guard place.count <= HealthRecord.attachmentLimit else { throw SampleFault.recordTooLarge }
        record.resource.url = origin.url
        record.resource.fhirVersion = origin.fhirVersion
        let date = try resource.date()
        record.dating = date.dating
        let sample = Sample(
            .clinical(record), attachment: try text(place), from: date.start, to: date.start,
            source: Source(origin.provider), created: origin.received)
        try entries.add(sample, origin: origin.kind)
    }

    private func type(of json: JSON) throws -> String {
        if let type = json["resourceType"].string { return type }
        guard json["valueQuantity"].isObject else { throw BadEntry("its resourceType is missing") }
        entries.warnOnce("a resource with a value and no resourceType was taken for an Observation")
        return "Observation"
    }
}
