import Foundation
import HealthCore
import ImportSupport

/// The facts above an ECG's voltages.
///
/// Their keys are in the phone's language, so they are found by their forms and their order. The
/// name and the date of birth come before the recording's date, and are never kept.
struct ECGHeader {
    /// The lines down to the one with the unit, without their keys.
    struct Lines {
        private static let mostLines = 40
        private static let longestLine = 1000

        private(set) var values: [String] = []
        /// Where the voltages begin.
        private(set) var end = 0
        private(set) var lineCount = 0
        private(set) var microvoltsPerUnit = 1.0

        /// Nil where no line near the top names a unit of voltage.
        init?(_ text: [UInt8]) {
            var lines = TextLines(text)
            while let range = lines.next(), range.count < Self.longestLine,
                lines.line <= Self.mostLines
            {
                let line = String(decoding: text[range], as: UTF8.self)
                guard !line.trimmingCharacters(in: ECGHeader.padding).isEmpty else { continue }
                let value = Self.value(of: line)
                guard let scale = Voltages.microvolts(perUnit: value) else {
                    values.append(value)
                    continue
                }
                end = lines.offset
                lineCount = lines.line
                microvoltsPerUnit = scale
                return
            }
            return nil
        }

        /// A value may have separators of its own, with or without quotes.
        private static func value(of line: String) -> String {
            guard let separator = line.firstIndex(where: ",;\t".contains) else { return "" }
            let value = line[separator...].trimmingCharacters(in: ECGHeader.padding)
            // Genki's own export shields a text from spreadsheets with an apostrophe.
            return String(value.trimmingPrefix("'")).replacing("\"\"", with: "\"")
        }
    }

    /// What spreadsheets put around a value.
    static let padding = CharacterSet.whitespaces.union(CharacterSet(charactersIn: "\",;"))
    /// The name of the app that records them on a Watch.
    static let sourceName = "ECG"

    let start: Date
    let recording: Electrocardiogram
    let source: Source
    let device: Device?

    init(_ lines: Lines, calendar: HealthCalendar) throws {
        let values = lines.values
        // The last, since a spreadsheet may have given the date of birth a time.
        guard let dateIndex = values.lastIndex(where: { Self.moment(in: $0) != nil }),
            let stamp = Self.moment(in: values[dateIndex])
        else {
            throw Damage("it has no line with the date and time of the recording")
        }
        let after = values[(dateIndex + 1)...]
        guard let rateIndex = after.lastIndex(where: { Self.sampleRate(in: $0) != nil }),
            let sampleRate = Self.sampleRate(in: values[rateIndex])
        else {
            throw Damage("it has no line with the sample rate, such as “Sample Rate,512 hertz”")
        }

        var between = values[(dateIndex + 1)..<rateIndex]
        var recording = Electrocardiogram(
            classification: between.popFirst()?.unlessEmpty, sampleRate: sampleRate)
        let hardware = between.popLast()?.unlessEmpty
        let softwareVersion = between.popLast()?.unlessEmpty
        recording.symptoms = between.popFirst()?.unlessEmpty
        recording.lead = values[(rateIndex + 1)...].first?.unlessEmpty

        self.recording = recording
        start = stamp.date(in: calendar)
        source = Source(Self.sourceName, version: softwareVersion)
        device = hardware.map { Device(hardware: $0) }
    }

    private static func moment(in value: String) -> Timestamp? {
        guard value.contains(":"), let stamp = WrittenDate(value)?.stamp else { return nil }
        return stamp.time == nil ? nil : stamp
    }

    /// A number before the word for hertz.
    private static func sampleRate(in value: String) -> Double? {
        let digits = value.prefix { $0.isASCII && ($0.isNumber || $0 == "." || $0 == ",") }
        guard let rate = Double(finite: digits.replacing(",", with: ".").description) else {
            return nil
        }
        return Electrocardiogram.sampleRates.contains(rate) ? rate : nil
    }
}

extension Voltages {
    /// The micro sign and the Greek letter look alike. Health Auto Export writes `mcV`.
    private static let unitScales: [String: Double] = [
        "\u{B5}v": 1, "\u{3BC}v": 1, "uv": 1, "mcv": 1, "мкв": 1, "mv": 1000, "мв": 1000,
    ]

    /// Nil where the text is no unit of an ECG.
    static func microvolts(perUnit unit: String) -> Double? { unitScales[unit.lowercased()] }
}
