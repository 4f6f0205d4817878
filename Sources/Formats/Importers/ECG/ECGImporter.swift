import Foundation
import HealthCore
import ImportSupport

/// Reads an electrocardiogram as the Health app writes it: some facts, and a voltage on each line.
struct ECGImporter: Importer {
    let name = "Electrocardiogram"

    func recognizes(_ file: InputFile) throws -> Bool {
        // A table's own heading could be "date,UV", but nothing would come before that.
        let fewestFacts = 3
        guard let lines = try ECGHeader.Lines(file.textHead()) else { return false }
        return lines.values.count >= fewestFacts
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        let sample = try Self.sample(in: file, calendar: job.options.calendar)
        try job.sink.append(sample, origin: .table)
    }

    /// - Throws: ``Damage`` with the line and the cause.
    static func sample(in file: InputFile, calendar: HealthCalendar) throws -> Sample {
        let text = try file.text().allBytes(megabytes: megabyteLimit)
        guard let lines = ECGHeader.Lines(text) else {
            throw Damage("it has no line with the voltages' unit, such as “Unit,µV”")
        }
        let header = try ECGHeader(lines, calendar: calendar)
        let voltages = try voltages(in: text, after: lines)
        return Sample(
            header.recording, voltages: voltages, at: header.start, source: header.source,
            device: header.device)
    }

    private static let megabyteLimit = 4

    private static func voltages(in text: [UInt8], after header: ECGHeader.Lines) throws
        -> Voltages
    {
        var voltages = Voltages()
        var lines = TextLines(text, from: header.end, line: header.lineCount)
        try text.withUnsafeBytes { bytes in
            while let range = lines.next() {
                do {
                    guard let number = try number(in: bytes.part(range)) else { continue }
                    try voltages.append(microvolts: number * header.microvoltsPerUnit)
                } catch let fault as any EntryFault {
                    throw Damage(fault.cause).at(line: lines.line)
                }
            }
        }
        guard voltages.count > 0 else { throw Damage("it has no voltages") }
        return voltages
    }

    /// Nil for an empty line.
    private static func number(in line: Bytes) throws -> Double? {
        if let plain = line.number { return plain }
        // A decimal comma is not quoted, so the whole line is one number.
        let text = line.string.trimmingCharacters(in: ECGHeader.padding)
        guard !text.isEmpty else { return nil }
        let plainText = text.replacing(",", with: ".").replacing("−", with: "-")
        guard let number = Double(finite: plainText) else {
            throw BadEntry("“\(text.excerpt)” is not a voltage")
        }
        return number
    }
}
