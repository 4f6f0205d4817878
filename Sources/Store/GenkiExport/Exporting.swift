import Exporters
import Foundation
import GenkiStore
import HealthJSON

package enum ExportFormat: String, CaseIterable, Sendable {
    case csv, jsonl, xml
}

extension Snapshot {
    /// Writes samples as they are at this moment, type by type.
    /// - Parameter types: Nil for all.
    package func export(
        _ types: [SampleType]?, matching filter: SampleFilter, as format: ExportFormat,
        to output: BufferedOutput
    ) throws {
        let calendar = try calendar()
        let kinds: [SampleType.Kind] = [.quantity, .category, .correlation, .workout]
        let chosen = try types ?? self.types().map(\.type)
        // Dated as the phone's latest export, so that it never overrides a real one that is made in between.
        let xml = ExportXML(
            output: output, exportDate: try latestExportDate() ?? now.wholeSecond,
            calendar: calendar)
        if format == .csv { try output.write(SampleCSV.header) }
        if format == .xml { try xml.begin(characteristics: characteristics()) }
        for type in kinds.flatMap({ kind in chosen.filter { $0.kind == kind } }) {
            try forEachSample(of: type, matching: filter) { sample in
                switch format {
                case .csv: try output.write(SampleCSV.line(sample, in: calendar))
                case .jsonl: try output.write(line: sample.json(in: calendar))
                case .xml:
                    try xml.write(sample, route: sample.workout == nil ? [] : route(of: sample.id))
                }
                return true
            }
        }
        if format == .xml { try xml.end(rings: types == nil ? activitySummaries(on: nil) : []) }
        try output.flush()
    }
}
