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
        switch format {
        case .csv:
            try output.write(SampleCSV.header)
            try forEachSample(ofAny: types, matching: filter) { sample in
                try output.write(SampleCSV.line(sample, in: calendar))
            }
        case .jsonl:
            try forEachSample(ofAny: types, matching: filter) { sample in
                try output.write(line: sample.json(in: calendar))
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
        try forEachSample(ofAny: types, matching: filter) { sample in
            try xml.write(sample, route: sample.workout == nil ? [] : route(of: sample.id))
        }
        let isEverything = types == nil
        try xml.end(rings: isEverything ? activitySummaries(on: nil) : [])
    }

    /// In the order of Apple's export: records, correlations, workouts, and health records.
    private func forEachSample(
        ofAny types: [SampleType]?, matching filter: SampleFilter, _ body: (Sample) throws -> Void
    ) throws {
        let types = try types ?? self.types().map(\.type)
        for kind in [SampleType.Kind.quantity, .category, .correlation] {
            for type in types where type.kind == kind {
                try forEachSample(of: type, matching: filter) { sample in
                    try body(sample)
                    return true
                }
            }
        }
        if types.contains(.workout) {
            try workoutRecords(matching: filter).forEach(body)
        }
        for type in types where type.kind == .record {
            try forEachSample(of: type, matching: filter) { sample in
                try body(withAttachment(sample))
                return true
            }
        }
    }
}
