import Foundation

/// One telling of something that can be told again: a provider's resource, a dose or an ECG.
package struct RecordVersion: Sendable {
    /// From the least settled to the most. A prescription that has ended is not begun again.
    private static let statuses = [
        "registered", "partial", "preliminary", "final", "amended", "appended", "corrected",
        "completed", "stopped", "cancelled",
    ]

    /// What all versions of one thing share. Others may share it too.
    package let subject: String
    /// Compared in order; the highest is the latest.
    package let rank: [Double]
    /// Whether this version says that the thing should never have been recorded.
    package private(set) var isRetraction = false

    // Providers may use the same ids, and these tell them apart. Each is nil where it is not known.
    private var server: String?
    private var provider: String?
    private var patient: String?
    private var topic: String?

    /// Nil for a sample that has no versions.
    package init?(of sample: Sample) {
        let arrival = sample.created?.seconds ?? -.infinity
        switch sample.record {
        case .clinical(let record):
            let resource = record.resource
            let isFromExport = sample.source.name != ClinicalRecord.unknownProvider
            subject = "\(resource.type)/\(resource.id ?? String(record.fingerprint))"
            rank = Self.rank(of: record) + [arrival]
            isRetraction = record.isEnteredInError
            server = resource.url.flatMap { URLComponents(string: $0)?.host }
            provider = isFromExport ? sample.source.name : nil
            patient = resource.patient
            topic = isRetraction ? nil : record.name.lowercased()
        case .dose(let dose):
            subject = "dose of \(dose.name) at \((dose.scheduled ?? sample.start).seconds)"
            rank = [dose.status.isAnswered ? 1 : 0, arrival]
        case .electrocardiogram(let recording):
            subject = "ECG at \(sample.start.seconds)"
            rank = [Double(recording.pointCount)]
        case .audiogram, .stateOfMind, nil:
            return nil
        }
    }

    package func isOfSameThing(as other: RecordVersion) -> Bool {
        /// Nil where one of the two does not say.
        func agree(on fact: KeyPath<RecordVersion, String?>) -> Bool? {
            guard let own = self[keyPath: fact], let others = other[keyPath: fact] else {
                return nil
            }
            return own == others
        }
        guard subject == other.subject, agree(on: \.patient) != false else { return false }
        // A provider can change its name, and a test's name can be corrected.
        return agree(on: \.server) ?? agree(on: \.provider) ?? agree(on: \.patient)
            ?? agree(on: \.topic) ?? true
    }

    private static func rank(of record: ClinicalRecord) -> [Double] {
        let resource = record.resource
        let status = record.status.flatMap(statuses.firstIndex) ?? -1
        // A retraction that does not say when it was made is the last word.
        let isLastWord =
            record.isEnteredInError && resource.lastUpdated == nil && resource.version == nil
        return [
            isLastWord ? .infinity : resource.lastUpdated?.seconds ?? -.infinity,
            resource.version ?? -.infinity,
            record.isEnteredInError ? 1 : 0,
            resource.issued?.seconds ?? -.infinity,
            Double(status),
        ]
    }
}
