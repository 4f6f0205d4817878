import Foundation
import HealthCore

extension Snapshot {
    /// Of the health records that the reader may see.
    package func recordIDs() throws -> [UUID] {
        var ids: [UUID] = []
        for type in try SampleType.records.compactMap(storedType) {
            try forEachRow(of: type, matching: .all) { row in
                ids.append(row.uuid(in: type))
                return true
            }
        }
        return ids
    }
    /// The sample with what queries leave in the store: an ECG's voltages, or a provider's
    /// resource.
    package func withAttachment(_ sample: Sample) throws -> Sample {
        guard sample.record != nil, let found = try visibleLiveRow(withID: sample.id) else {
            return sample
        }
        var whole = sample
        whole.attachment = try attachment(.record, of: found.row) ?? []
        return whole
    }
}
