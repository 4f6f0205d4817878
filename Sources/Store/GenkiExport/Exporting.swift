import Exporters
import Foundation
import GenkiStore
import HealthJSON

package enum ExportFormat: String, CaseIterable, Sendable {
    case csv, jsonl, xml
}

extension Snapshot {
    /// Writes samples as they are at this moment, type by type.
    /// - Parameters:
    ///   - types: Nil for all.
    ///   - files: Takes what lies beside the XML in a zip.
    package func export(
        _ types: [SampleType]?, matching filter: SampleFilter, as format: ExportFormat,
        to output: BufferedOutput, files: SideFiles? = nil
    ) throws {
        let calendar = try calendar()
        let writer = LineWriter(in: calendar, emit: output.write(bytes:))
        switch format {
        case .csv:
            try output.write(SampleCSV.header)
            try writeSamples(ofAny: types, matching: filter, to: writer) { sample in
                try SampleCSV.line(sample, in: calendar)
            }
        case .jsonl:
            try writeSamples(ofAny: types, matching: filter, to: writer) { sample in
                try LineTemplate(json: sample.json(in: calendar), of: sample.type.kind)
            }
        case .xml:
            try exportXML(types, matching: filter, to: output, files: files)
        }
        try output.flush()
    }

    private func exportXML(
        _ types: [SampleType]?, matching filter: SampleFilter, to output: BufferedOutput,
        files: SideFiles?
    ) throws {
        // Dated as the phone's latest export, so that it never overrides a real one that is made in
        // between.
        let exportDate = try latestExportDate() ?? now.wholeSecond
        let xml = ExportXML(
            output: output, files: files, exportDate: exportDate, calendar: try calendar())
        try xml.begin(characteristics: characteristics())
        try writeSamples(ofAny: types, matching: filter, to: xml.lineWriter()) { sample in
            try xml.lines(of: sample, route: sample.workout == nil ? [] : route(of: sample.id))
        }
        let isEverything = types == nil
        try xml.end(rings: isEverything ? activitySummaries(on: nil) : [])
    }

    /// In the order of Apple's export: records, correlations, workouts, and health records.
    private func writeSamples(
        ofAny types: [SampleType]?, matching filter: SampleFilter, to writer: LineWriter,
        line: (Sample) throws -> LineTemplate
    ) throws {
        let types = try types ?? self.types().map(\.type)
        for kind in [SampleType.Kind.quantity, .category, .correlation] {
            for type in types where type.kind == kind {
                try writeSamples(of: type, matching: filter, to: writer, line: line)
            }
        }
        if types.contains(.workout) {
            for workout in try workoutRecords(matching: filter) { try writer.write(line(workout)) }
        }
        for type in types where type.kind == .record {
            try writeSamples(of: type, matching: filter, to: writer) { sample in
                try line(withAttachment(sample))
            }
        }
        try writer.flush()
    }
}
