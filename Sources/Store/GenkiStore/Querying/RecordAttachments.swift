import Foundation
import HealthCore

extension Snapshot {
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
