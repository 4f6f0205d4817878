import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Reads an export's health records: audiograms from its XML, and the files beside that.
struct ExportedRecords {
    static let elementNames: Set<String> = ["Audiogram", "ClinicalRecord", "GenkiRecord"]
    static let ecgFolder = "electrocardiograms"
    static let clinicalFolder = "clinical-records"

    private let job: ImportJob
    private var allowance = Allowance(megabytes: 64, of: "notes on health records")
    /// What the XML says of each resource, by the name of its file.
    private var origins: [String: FHIRReader.Origin] = [:]
    /// What Genki's own export says of an ECG beyond its file, by the name of that.
    private var recordings: [String: Sample] = [:]

    init(job: ImportJob) { self.job = job }

    // MARK: - Elements

    /// - Throws: ``EntryFault`` where the element is bad.
    mutating func add(_ element: XMLTree) throws {
        switch element.name {
        case "Audiogram":
            let audiogram = HealthRecord.audiogram(try Audiogram(exported: element))
            let sample = try Sample(
                exported: element, type: .audiogram, content: .record(audiogram))
            try job.sink.append(sample, origin: .export)
        case "ClinicalRecord":
            try noteResource(element)
        default:
            try addOwnRecord(element)
        }
    }

    private mutating func noteResource(_ element: XMLTree) throws {
        guard let path = element["resourceFilePath"] else {
            throw BadEntry("its resourceFilePath is missing")
        }
        try allowance.spend(element.size)
        origins[ArchiveEntry.fileName(in: path)] = FHIRReader.Origin(
            kind: .export, received: element.date("receivedDate"),
            provider: element["sourceName"]?.unlessEmpty ?? ClinicalRecord.unknownProvider,
            url: element["sourceURL"]?.unlessEmpty, fhirVersion: element["fhirVersion"]?.unlessEmpty
        )
    }

    /// Genki writes as JSON what Apple's elements have no place for.
    private mutating func addOwnRecord(_ element: XMLTree) throws {
        guard let text = element.child(named: "Sample")?.text,
            var json = try? JSON(parsing: text.utf8)
        else { throw BadEntry("its sample is not JSON") }
        json["attachment"] = .string(element.child(named: "Attachment")?.text ?? "")
        let sample = try Sample(
            loose: json, source: Source.unknownName, calendar: job.options.calendar)
        guard sample.record != nil else { throw BadEntry("it is a \(sample.type.kind) type") }
        guard let path = element["path"] else {
            return try job.sink.append(sample, origin: .export)
        }
        try allowance.spend(element.size)
        recordings[ArchiveEntry.fileName(in: path)] = sample
    }

    // MARK: - Files

    /// A file that is bad is skipped and named.
    func readFiles(in archives: [Archive]) throws {
        var unread = Set(origins.keys).union(recordings.keys)
        for archive in archives {
            for entry in archive.entries {
                let folder = ArchiveEntry.folderName(in: archive.name + "/" + entry.path)
                guard unread.remove(entry.fileName) != nil || Self.isRecord(entry, in: folder)
                else {
                    continue
                }
                do {
                    try read(archive.open(entry))
                } catch let damage as Damage {
                    skip(archive.name(of: entry), because: damage.cause)
                } catch let fault as any EntryFault {
                    skip(archive.name(of: entry), because: fault.cause)
                }
            }
        }
        guard !unread.isEmpty else { return }
        job.findings.notImported["records whose files are missing"] = unread.count
    }

    private static func isRecord(_ entry: ArchiveEntry, in folder: String) -> Bool {
        let isTable = entry.fileName.hasSuffix(".csv")
        // The folders' names may be in the phone's language.
        return entry.fileName.hasSuffix(".json") && folder == clinicalFolder
            || isTable && (folder == ecgFolder || entry.fileName.hasPrefix("ecg_"))
    }

    private func read(_ file: InputFile) throws {
        defer { job.findings.warn(aboutTextOf: file) }
        if file.fileName.hasSuffix(".csv") {
            try job.sink.append(recording(in: file), origin: .export)
        } else {
            let origin = origins[file.fileName] ?? FHIRReader.Origin(kind: .export)
            try FHIRReader(for: file, origin: origin, job: job).readAll()
        }
    }

    private func recording(in file: InputFile) throws -> Sample {
        let inFile = try ECGImporter.sample(in: file, calendar: job.options.calendar)
        guard var described = recordings[file.fileName], var recording = described.electrocardiogram
        else { return inFile }
        recording.pointCount = inFile.electrocardiogram?.pointCount ?? 0
        described.content = .record(.electrocardiogram(recording))
        described.attachment = inFile.attachment
        return described
    }

    private func skip(_ fileName: String, because cause: String) {
        job.findings.skip("\(fileName): skipped the file: \(cause)")
    }
}

extension Audiogram {
    fileprivate init(exported element: XMLTree) throws {
        let points = try element.children(named: "SensitivityPoint").map { point in
            guard let frequency = point.number("frequencyValue"),
                point["frequencyUnit"] ?? "Hz" == "Hz"
            else { throw BadEntry("a frequency is not a number of hertz") }
            var thresholds: [Ear: Threshold] = [:]
            for ear in Ear.allCases {
                thresholds[ear] = try Threshold(exported: point, prefix: "\(ear.rawValue)Ear")
            }
            return Point(frequency: frequency, thresholds: thresholds)
        }
        self.init(points: points)
    }
}

extension Audiogram.Threshold {
    /// Nil where that ear was not tested.
    fileprivate init?(exported point: XMLTree, prefix: String) throws {
        guard point[prefix + "Value"] != nil else { return nil }
        guard let level = point.number(prefix + "Value"), point[prefix + "Unit"] ?? "dBHL" == "dBHL"
        else { throw BadEntry("a level is not a number of dBHL") }
        self.init(level: level)
        isMasked = point[prefix + "Masked"].map { ["yes", "true", "1"].contains($0.lowercased()) }
        lowerBound = point.number(prefix + "ClampingRangeLowerBound")
        upperBound = point.number(prefix + "ClampingRangeUpperBound")
    }
}
