import Foundation

/// One telling of something that can be told again: a provider's resource, a dose or an ECG.
///
/// Its rank follows from the record alone, so the order of imports does not matter.
package struct RecordVersion: Sendable {
    /// From the least settled to the most.
    private static let statuses = [
        "registered", "partial", "preliminary", "final", "amended", "appended", "corrected",
    ]

    /// What all versions of one thing share.
    package let subject: String
    /// Providers may use the same ids. Nil where it is not known.
    package let provider: String?
    /// Compared in order; the highest is the latest.
    package let rank: [Double]
    /// Whether this version says that the thing should never have been recorded.
    package let isRetraction: Bool

    /// Nil for a sample that has no versions.
    package init?(of sample: Sample) {
        let arrival = sample.created?.seconds ?? -.infinity
        switch sample.record {
        case .clinical(let record):
            let resource = record.resource
            let id = resource.id ?? "\(record.fingerprint)"
            let isKnown = sample.source.name != ClinicalRecord.unknownProvider
            subject = [resource.type, id, resource.patient ?? ""].joined(separator: "\n")
            provider = isKnown ? sample.source.name : nil
            rank = Self.rank(of: record) + [arrival]
            isRetraction = record.isEnteredInError
        case .dose(let dose):
            subject = "dose\n\(dose.name)\n\((dose.scheduled ?? sample.start).seconds)"
            provider = nil
            rank = [dose.status.isAnswered ? 1 : 0, arrival]
            isRetraction = false
        case .electrocardiogram(let recording):
            subject = "electrocardiogram\n\(sample.start.seconds)"
            provider = nil
            rank = [Double(recording.pointCount)]
            isRetraction = false
        case .audiogram, .stateOfMind, nil:
            return nil
        }
    }

    private static func rank(of record: ClinicalRecord) -> [Double] {
        let resource = record.resource
        let status = record.status.flatMap(statuses.firstIndex) ?? -1
        return [
            resource.lastUpdated?.seconds ?? -.infinity,
            resource.version ?? -.infinity,
            record.isEnteredInError ? 1 : 0,
            resource.issued?.seconds ?? -.infinity,
            Double(status),
        ]
    }
}
