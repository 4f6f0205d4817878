import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Writes health records into an export: as the phone does, where it has a way.
struct RecordElements {
    /// Nil where the XML stands alone, and so must hold everything.
    let files: SideFiles?
    let calendar: HealthCalendar

    /// The element for a record of any kind but an audiogram.
    func element(for sample: Sample) throws -> XMLMarkup {
        guard let files, !sample.attachment.isEmpty else { return try ownElement(for: sample) }
        if let record = sample.clinicalRecord {
            let name = "\(record.resource.type.filter(\.isLetter).prefix(40))-\(sample.id.text)"
            let path = try files.add(sample.attachment, in: "clinical-records", named: name, "json")
            return clinicalElement(for: record, of: sample, at: path)
        }
        guard let recording = sample.electrocardiogram else { return try ownElement(for: sample) }
        let path = try files.add(
            Array(table(of: recording, in: sample).utf8), in: "electrocardiograms",
            named: "ecg_\(calendar.day(of: sample.start))", "csv")
        var described = sample
        described.attachment = []
        var element = try ownElement(for: described)
        element.set("path", path)
        return element
    }

    static func appendPoints(of audiogram: Audiogram, to element: inout XMLMarkup) {
        for point in audiogram.points {
            var child = XMLMarkup("SensitivityPoint")
            child.set("frequencyValue", number: point.frequency)
            child.set("frequencyUnit", "Hz")
            for ear in Audiogram.Ear.allCases {
                guard let threshold = point.thresholds[ear] else { continue }
                let prefix = "\(ear.rawValue)Ear"
                child.set(prefix + "Value", number: threshold.level)
                child.set(prefix + "Unit", "dBHL")
                child.set(prefix + "Masked", threshold.isMasked.map { $0 ? "YES" : "NO" })
                child.set(prefix + "ClampingRangeLowerBound", number: threshold.lowerBound)
                child.set(prefix + "ClampingRangeUpperBound", number: threshold.upperBound)
            }
            element.append(child)
        }
    }

    /// Genki's own element, for what Apple's have no place for.
    private func ownElement(for sample: Sample) throws -> XMLMarkup {
        var bare = sample
        bare.attachment = []
        var element = XMLMarkup("GenkiRecord")
        element.append("Sample", text: try bare.json(in: calendar).text)
        if !sample.attachment.isEmpty {
            element.append("Attachment", text: Data(sample.attachment).base64EncodedString())
        }
        return element
    }

    private func clinicalElement(for record: ClinicalRecord, of sample: Sample, at path: String)
        -> XMLMarkup
    {
        var element = XMLMarkup("ClinicalRecord")
        element.set("type", record.resource.type)
        element.set("identifier", record.resource.id ?? "")
        element.set("sourceName", sample.source.name)
        element.set("sourceURL", record.resource.url ?? "")
        element.set("fhirVersion", record.resource.fhirVersion ?? "")
        element.set("receivedDate", calendar.exportText((sample.created ?? sample.end).wholeSecond))
        element.set("resourceFilePath", path)
        return element
    }

    /// The phone's file, with its first two lines left empty.
    private func table(of recording: Electrocardiogram, in sample: Sample) -> String {
        let facts: KeyValuePairs<String, String?> = [
            "Name": nil, "Date of Birth": nil,
            "Recorded Date": calendar.exportText(sample.start),
            "Classification": recording.classification, "Symptoms": recording.symptoms,
            "Software Version": sample.source.version, "Device": sample.device?.hardware,
            "Sample Rate": "\(recording.sampleRate.shortestText) hertz",
        ]
        var text = facts.map(Self.line).joined() + "\n\n"
        text += Self.line("Lead", recording.lead) + Self.line("Unit", "µV") + "\n"
        for microvolts in Voltages(bytes: sample.attachment).microvolts {
            text += microvolts.shortestText + "\n"
        }
        return text
    }

    /// The XML has the whole text, so here it may be cut to one short line.
    private static func line(_ key: String, _ value: String?) -> String {
        let longestValue = 200
        let scalars = value?.unicodeScalars.filter { $0 >= " " }.prefix(longestValue)
        return CSV.line([.string(key), scalars.map { .string(String($0)) } ?? .null])
    }
}
